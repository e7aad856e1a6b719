import type { IncomingMessage } from 'node:http';

/** One of the service's own pages. A client that sends no `Origin` is not another site's page either. */
export function isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}

export function isAllowedOrigin(request: IncomingMessage, allowedOrigins: string[]): boolean {
  return isOwnOrigin(request) || allowedOrigins.includes(request.headers.origin ?? '');
}
