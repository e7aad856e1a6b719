/** Asking a guest to prove that an address is theirs. */
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Asker } from '../tool.ts';

const HOUR_SECONDS = 3_600;

export interface Codes {
  /** False without email, and while the mail server is down. */
  canSend(): boolean;
  /** Charges one code. It never asks whether the address is known, so it tells nothing of that. */
  allow(asker: Pick<Asker, 'conversationId' | 'network'>, email: string): Promise<boolean>;
}

export function limitCodes(): Codes['allow'] {
  const limiter = (points: number, hours: number) =>
    new RateLimiterMemory({ points, duration: hours * HOUR_SECONDS });
  const [perConversation, perNetwork, perAddress, perAddressDaily] = [
    limiter(5, 1),
    limiter(20, 1),
    limiter(5, 1),
    limiter(10, 24),
  ];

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
