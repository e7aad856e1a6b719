import { RateLimiterMemory } from 'rate-limiter-flexible';

export interface Limiter {
  /** Rejects with `{ msBeforeNext }` once the key has used up its points. */
  consume(key: string): Promise<unknown>;
  /** Pays one point back. */
  reward(key: string): Promise<unknown>;
}

/** Limiters of one name count together, wherever they can. */
export type NewLimiter = (name: string, points: number, seconds: number) => Limiter;

export const localLimiter: NewLimiter = (_name, points, duration) =>
  new RateLimiterMemory({ points, duration });
