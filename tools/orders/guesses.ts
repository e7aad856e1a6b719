import { LRUCache } from 'lru-cache';
import type { NewLimiter } from '../../fallbacks/limiter.ts';
import type { Asker } from '../tool.ts';
import { orderKey } from './order.ts';

const WINDOW_SECONDS = 15 * 60;

export interface GuessLimit {
  /** Charges one guess, and gives the function that pays it back. Gives nothing when too many were wrong. */
  take(asker: Asker, orderId: string, email: string): Promise<(() => Promise<unknown>) | undefined>;
}

export const unlimitedGuesses: GuessLimit = { take: async () => async () => {} };

/** Limits wrong pairs of order number and email. A guess is charged first, so parallel ones cannot slip by. */
export function limitGuesses(limiter: NewLimiter): GuessLimit {
  const perConversation = limiter('guessesPerConversation', 5, WINDOW_SECONDS);
  const perOrder = limiter('guessesPerOrder', 10, WINDOW_SECONDS);
  const perNetwork = limiter('guessesPerNetwork', 20, WINDOW_SECONDS);
  const charged = new LRUCache<string, true>({ max: 10_000, ttl: WINDOW_SECONDS * 1_000 });

  return {
    async take({ conversationId, network }, orderId, email) {
      // One turn may put the same guess twice, ahead of the model and at its request.
      const guess = JSON.stringify([conversationId, orderKey(orderId), email]);
      if (charged.has(guess)) return async () => {};

      const accounts = [
        [perConversation, conversationId],
        [perOrder, orderKey(orderId)],
        [perNetwork, network],
      ] as const;
      const payBack = () => {
        charged.delete(guess);
        return Promise.all(accounts.map(([account, key]) => account.reward(key)));
      };

      const charges = await Promise.allSettled(accounts.map(([account, key]) => account.consume(key)));
      if (charges.every(({ status }) => status === 'fulfilled')) {
        charged.set(guess, true);
        return payBack;
      }

      // A refused guess learns nothing, so it must not use up the allowance of the order's real owner.
      await payBack();
      return undefined;
    },
  };
}
