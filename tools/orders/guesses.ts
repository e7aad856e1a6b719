import { LRUCache } from 'lru-cache';
import type { NewLimiter } from '../../fallbacks/limiter.ts';
import { Charges, limitTarget } from '../../fallbacks/tries.ts';
import type { Asker } from '../tool.ts';
import { orderKey } from './order.ts';
import { shortKey } from './own-numbers.ts';

const WINDOW_SECONDS = 15 * 60;

// Whoever knows an order's number guesses at its email, and whoever knows an email guesses at numbers.
const AT_ONE_ORDER = { seconds: WINDOW_SECONDS, perNetwork: 10, firstTries: 40, laterTries: 20 };
const AT_ONE_EMAIL = { seconds: WINDOW_SECONDS, perNetwork: 20, firstTries: 40, laterTries: 30 };

export interface GuessLimit {
  /** Charges one guess and returns the function that refunds it; undefined when too many guesses were wrong. */
  take(asker: Asker, orderId: string, email: string): Promise<(() => Promise<unknown>) | undefined>;
}

export const unlimitedGuesses: GuessLimit = { take: async () => async () => {} };

/** Limits wrong pairs of order number and email. A guess is charged first, so parallel ones cannot slip by. */
export function limitGuesses(limiter: NewLimiter): GuessLimit {
  const perConversation = limiter('guessesPerConversation', 5, WINDOW_SECONDS);
  const perNetwork = limiter('guessesPerNetwork', 20, WINDOW_SECONDS);
  const atOrder = limitTarget(limiter, 'guessesAtOrder', AT_ONE_ORDER);
  const atEmail = limitTarget(limiter, 'guessesAtEmail', AT_ONE_EMAIL);
  const charged = new LRUCache<string, true>({ max: 10_000, ttl: WINDOW_SECONDS * 1_000 });

  return {
    async take({ conversationId, network, isTrial }, orderId, email) {
      // Staff may look up any order, so they have nothing to guess.
      if (isTrial) return async () => {};

      // One turn may put the same guess twice, ahead of the model and at its request.
      const guess = JSON.stringify([conversationId, orderKey(orderId), email]);
      if (charged.has(guess)) return async () => {};

      const charges = new Charges();
      try {
        await charges.add(perConversation, conversationId);
        await charges.add(perNetwork, network);
        // Every way to type a number draws on one allowance.
        await atOrder(charges, shortKey(orderId), network);
        await atEmail(charges, email, network);
      } catch {
        return undefined;
      }

      charged.set(guess, true);
      return () => {
        charged.delete(guess);
        return charges.payBack();
      };
    },
  };
}
