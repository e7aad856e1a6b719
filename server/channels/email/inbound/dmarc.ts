import { domainToASCII } from 'node:url';
import type { Arrival } from './arrival.ts';
import { withoutRemarks } from './headers.ts';

/** Microsoft 365 often leaves its name out. A nameless header is taken for its own only if no other is above it. */
const MICROSOFT = 'mx.microsoft.com';

/**
 * What the shop's own mail server found of a sender's domain. `headers` are the values of Authentication-Results,
 * topmost first. A sender can write that header too, so only the topmost one that bears `authServer` counts.
 */
export function dmarcOf(
  headers: string[],
  authServer: string | undefined,
  address: string,
): Arrival['dmarc'] {
  const reports = headers.map((header) =>
    withoutRemarks(header)
      .toLowerCase()
      .split(';')
      .map((part) => part.trim()),
  );
  const own = reports.find(([first = ''], index) =>
    first.includes('=') ? authServer === MICROSOFT && index === 0 : first.split(' ')[0] === authServer,
  );

  const domain = domainToASCII(address.slice(address.lastIndexOf('@') + 1));
  const results = (own ?? []).filter((part) => part.startsWith('dmarc=')).map((part) => part.split(/ +/));
  if (results.some(([verdict]) => verdict === 'dmarc=fail')) return 'fail';

  const passes = (words: string[]) => words[0] === 'dmarc=pass' && words.includes(`header.from=${domain}`);
  return domain && results.length > 0 && results.every(passes) ? 'pass' : 'unknown';
}
