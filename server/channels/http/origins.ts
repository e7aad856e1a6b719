import type { IncomingMessage } from 'node:http';
import { Refused } from '../../protocol/refusal.ts';

/** Whether a request comes from one of the service's own pages, or from a client that sends no `Origin`. */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

export function refuseUnlistedOrigin(request: IncomingMessage, allowedOrigins: string[]): void {
  const { origin = '' } = request.headers;
  if (isOwnOrigin(request) || allowedOrigins.includes(origin)) return;
  throw new Refused('origin_not_allowed', `${origin} is not listed under allowedOrigins.`);
}
