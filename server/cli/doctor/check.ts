import { causeOf } from '../../../fallbacks/cause.ts';
import { type Work, withDeadline } from '../../../fallbacks/deadline.ts';
import type { Order } from '../../../tools/orders/order.ts';

const PATIENCE_MS = 20_000;

/** The details that a passing check reports. */
export interface Seen {
  detail?: string;
  advice?: string[];
  order?: Order;
}

export interface Finding extends Seen {
  name: string;
  state: 'ok' | 'warning' | 'failed';
  advice: string[];
}

const CAUSES: [RegExp, string][] = [
  [/ENOTFOUND|EAI_AGAIN/, 'No host has that name.'],
  [/ECONNREFUSED/, 'Nothing listens at that address.'],
  [/no answer within|silent for|timed? ?out/i, 'It does not answer: it may be down, or behind a firewall.'],
  [/certificate/i, 'Its TLS certificate is not trusted here. NODE_EXTRA_CA_CERTS adds an authority.'],
  [/\b40[13]\b|auth(entication)? fail|not authorized|invalid login/i, 'It refuses the credentials.'],
  [/redirect/, 'Give the address that it redirects to.'],
];

/** What a failure's cause means, in plain words; undefined if it is none of the usual ones. */
export const meaningOf = (cause: string) => CAUSES.find(([pattern]) => pattern.test(cause))?.[1];

/** Runs one check, and never rejects. `where` names the settings to look at if it fails. */
export async function check(
  name: string,
  where: string,
  work: Work<Seen | undefined>,
  patienceMs = PATIENCE_MS,
): Promise<Finding> {
  try {
    const { advice = [], ...seen } = (await withDeadline(work, patienceMs)) ?? {};
    return { name, state: advice.length > 0 ? 'warning' : 'ok', ...seen, advice };
  } catch (error) {
    const detail = causeOf(error);
    const meaning = meaningOf(detail);
    return { name, state: 'failed', detail, advice: [[meaning, `See ${where}.`].filter(Boolean).join(' ')] };
  }
}
