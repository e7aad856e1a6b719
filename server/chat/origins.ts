import type { IncomingMessage } from 'node:http';

/** The service's own pages and the listed sites. A client that sends no `Origin` is not a browser. */
export function isAllowedOrigin(
  { headers: { origin, host } }: IncomingMessage,
  allowedOrigins: string[],
): boolean {
  if (origin === undefined || allowedOrigins.includes(origin)) return true;
  return URL.canParse(origin) && new URL(origin).host === host;
}
