import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Past this, a limiter forgets the key that it saw longest ago, so a flood of new keys cannot use up memory. */
export const MAX_KEYS = 50_000;

export interface Limiter {
  /** Gives the points that the key has used. Rejects with `{ msBeforeNext }` once they pass its allowance. */
  consume(key: string, points?: number): Promise<number>;
  /** Pays one point back. */
  reward(key: string): Promise<unknown>;
}

/** Limiters of one name count together, wherever they can. */
export type NewLimiter = (name: string, points: number, seconds: number) => Limiter;

/** Its counts end on a timer, so a clock that is set back prolongs none. */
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
