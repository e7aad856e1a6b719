/** Sends a guest a code, within limits, to prove that an email address is theirs. */

import type { NewLimiter } from '../../fallbacks/limiter.ts';
import { Charges, limitTarget } from '../../fallbacks/tries.ts';
import type { CallRequest } from '../custom/call.ts';
import type { Asker } from '../tool.ts';
import type { ChangeRequest, Verdict } from './change.ts';

const HOUR_SECONDS = 3_600;

/** Limits on codes to one address. Each code allows three guesses, so these bound guesses as well as emails. */
const HOURLY = { seconds: HOUR_SECONDS, perNetwork: 5, firstTries: 10, laterTries: 8 };
const DAILY = { seconds: 24 * HOUR_SECONDS, perNetwork: 10, firstTries: 20, laterTries: 15 };

export interface Codes {
  /** Whether a code can be sent: false if email is not set up, or the mail server is down. */
  canSend(): boolean;
  /** Counts one code; false if over a limit. It never checks whether the address is known, so cannot leak that. */
  allow(asker: Pick<Asker, 'conversationId' | 'network'>, email: string): Promise<boolean>;
}

export function limitCodes(limiter: NewLimiter): Codes['allow'] {
  const perConversation = limiter('codesPerConversation', 5, HOUR_SECONDS);
  const perNetwork = limiter('codesPerNetwork', 20, HOUR_SECONDS);
  const toAddress = limitTarget(limiter, 'codesToAddress', HOURLY);
  const toAddressDaily = limitTarget(limiter, 'codesToAddressDaily', DAILY);

  return async ({ conversationId, network }, email) => {
    const charges = new Charges();
    try {
      await charges.add(perConversation, conversationId);
      await charges.add(perNetwork, network);
      await toAddress(charges, email, network);
      await toAddressDaily(charges, email, network);
      return true;
    } catch {
      return false;
    }
  };
}

/**
 * The verdict on a guest's request; undefined if they have typed no email address yet. Nothing is looked up first,
 * so the reply is the same whether or not the order and the address are known.
 */
export async function codeVerdict(
  request: ChangeRequest | CallRequest,
  asker: Asker,
  codes: Codes,
): Promise<Verdict | undefined> {
  const email = asker.typedEmails.at(-1);
  if (!codes.canSend()) return { ...request, outcome: 'cannot_verify' };
  if (!email) return undefined;
  return asker.isTrial || (await codes.allow(asker, email))
    ? { ...request, outcome: 'code_sent', email, request }
    : { ...request, outcome: 'too_many_codes' };
}
