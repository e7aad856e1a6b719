import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** The most keys in a limiter. It then forgets the least recently seen, so a flood of keys cannot use up memory. */
export const MAX_KEYS = 50_000;

export interface Limiter {
  /** Charges a key and returns its points used. Rejects with `{ msBeforeNext }` once they pass its allowance. */
  consume(key: string, points?: number): Promise<number>;
  /** Pays one point back. */
  reward(key: string): Promise<unknown>;
}

/** Makes a limiter. Limiters of one name share their counts across nodes, where there is a shared store. */
export type NewLimiter = (name: string, points: number, seconds: number) => Limiter;

/** Makes an in-memory limiter. Its counts expire on a timer, so a clock that is set back prolongs none. */
export const localLimiter: NewLimiter = (_name, allowance, duration) => {
  const counts = new RateLimiterMemory({ points: allowance, duration });
  const keys = new LRUCache<string, true>({
    maxSize: MAX_KEYS,
    sizeCalculation: () => 1,
    dispose: (_seen, key) => void counts.delete(key),
  });

  return {
    async consume(key, points = 1) {
      keys.set(key, true);
      const { consumedPoints } = await counts.consume(key, points).catch(({ msBeforeNext }) => {
        throw { msBeforeNext: Math.min(msBeforeNext, duration * 1_000) };
      });
      return consumedPoints;
    },
    reward: (key) => counts.reward(key),
  };
};
