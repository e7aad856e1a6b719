/** Asking a guest to prove that an address is theirs. */

import type { NewLimiter } from '../../fallbacks/limiter.ts';
import { Charges, limitTarget } from '../../fallbacks/tries.ts';
import type { CallRequest } from '../custom/call.ts';
import type { Asker } from '../tool.ts';
import type { ChangeRequest, Verdict } from './change.ts';

const HOUR_SECONDS = 3_600;

/** Each code can be guessed at three times, so these bound the guesses as well as the emails. */
const HOURLY = { seconds: HOUR_SECONDS, perNetwork: 5, firstTries: 10, laterTries: 8 };
const DAILY = { seconds: 24 * HOUR_SECONDS, perNetwork: 10, firstTries: 20, laterTries: 15 };

export interface Codes {
  /** False without email, and while the mail server is down. */
  canSend(): boolean;
  /** Charges one code. It never asks whether the address is known, so it tells nothing of that. */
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
 * What a guest's request comes to, or nothing if they have typed no address yet. Nothing is looked up first,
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
  return (await codes.allow(asker, email))
    ? { ...request, outcome: 'code_sent', email, request }
    : { ...request, outcome: 'too_many_codes' };
}
