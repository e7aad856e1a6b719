/** Asking a guest to prove that an address is theirs. */

import type { NewLimiter } from '../../fallbacks/limiter.ts';
import type { CallRequest } from '../custom/call.ts';
import type { Asker } from '../tool.ts';
import type { Request, Verdict } from './change.ts';

const HOUR_SECONDS = 3_600;

export interface Codes {
  /** False without email, and while the mail server is down. */
  canSend(): boolean;
  /** Charges one code. It never asks whether the address is known, so it tells nothing of that. */
  allow(asker: Pick<Asker, 'conversationId' | 'network'>, email: string): Promise<boolean>;
}

export function limitCodes(limiter: NewLimiter): Codes['allow'] {
  const perConversation = limiter('codesPerConversation', 5, HOUR_SECONDS);
  const perNetwork = limiter('codesPerNetwork', 20, HOUR_SECONDS);
  const perAddress = limiter('codesPerAddress', 5, HOUR_SECONDS);
  const perAddressDaily = limiter('codesPerAddressDaily', 10, 24 * HOUR_SECONDS);

  return async ({ conversationId, network }, email) => {
    // One after another, so that a sender who is over their own limit does not use up the address's.
    try {
      await perConversation.consume(conversationId);
      await perNetwork.consume(network);
      await perAddress.consume(email);
      await perAddressDaily.consume(email);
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
  request: Request | CallRequest,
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
