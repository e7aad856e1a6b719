import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { Refused } from '../../protocol/refusal.ts';

/** The most refused origins that are logged, since a client can send any number of them. */
const MAX_LOGGED = 20;

/** Whether a request comes from one of the service's own pages, or from a client that sends no `Origin`. */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

/** Says how to let an origin in. A page that is opened as a file sends `null`, as any site can, so none may list it. */
function remedyFor(origin: string): string {
  return /^https?:/.test(origin) && URL.canParse(origin)
    ? `Add ${new URL(origin).origin} under allowedOrigins in holdline.yaml, and restart Holdline.`
    : 'A page that is opened as a file cannot use the chat. Serve it from a web server, and add that address, ' +
        'such as http://localhost:8080, under allowedOrigins in holdline.yaml.';
}

export function refuseUnlistedOrigin(request: IncomingMessage, allowedOrigins: string[]): void {
  const { origin = '' } = request.headers;
  if (isOwnOrigin(request) || allowedOrigins.includes(origin)) return;
  throw new Refused('origin_not_allowed', remedyFor(origin));
}

/** Gives a function that logs the remedy for each refused origin, once. It passes over other refusals. */
export function unlistedOriginLog(log: Logger) {
  const logged = new Set<string>();
  return ({ data: { error } }: Refused): void => {
    if (error.code !== 'origin_not_allowed' || logged.has(error.message) || logged.size >= MAX_LOGGED) return;
    logged.add(error.message);
    log.warn({ remedy: error.message }, 'a page was refused the chat');
  };
}
