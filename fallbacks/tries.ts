/** Rate limits on attempts at a secret, such as a password, built so that guessers cannot lock its owner out. */
import type { Limiter, NewLimiter } from './limiter.ts';

/** The limiter points that one attempt has used. A refused attempt learns nothing, so it gets them all back. */
export class Charges {
  readonly #made: [Limiter, string][] = [];

  /** Consumes a point, as `Limiter.consume` does. If the limiter refuses, it pays back every charge and rejects. */
  async add(limiter: Limiter, key: string): Promise<number> {
    this.#made.push([limiter, key]);
    return limiter.consume(key).catch(async (refusal) => {
      await this.payBack();
      throw refusal;
    });
  }

  /** Returns every point charged so far. Safe to call twice. */
  async payBack(): Promise<void> {
    await Promise.all(this.#made.splice(0).map(([limiter, key]) => limiter.reward(key)));
  }
}

interface Allowances {
  seconds: number;
  perNetwork: number;
  /** How many networks may make their first try. */
  firstTries: number;
  /** How many further tries all networks may make together. */
  laterTries: number;
}

/** Charges a try, or rejects with `{ msBeforeNext }`. The owner's network (`isKnown`) has only its own limit. */
type TargetLimit = (charges: Charges, target: string, network: string, isKnown?: boolean) => Promise<void>;

/**
 * Bounds the tries at one target from all networks together. First tries have an allowance of their own, which
 * repeated guessing cannot use up, so the owner still gets a try from a network that has made none.
 */
export function limitTarget(limiter: NewLimiter, name: string, allowances: Allowances): TargetLimit {
  const allowance = (kind: Exclude<keyof Allowances, 'seconds'>) =>
    limiter(`${name}:${kind}`, allowances[kind], allowances.seconds);
  const [own, first, later] = [allowance('perNetwork'), allowance('firstTries'), allowance('laterTries')];

  return async (charges, target, network, isKnown = false) => {
    const tries = await charges.add(own, `${network} ${target}`);
    if (!isKnown) await charges.add(tries > 1 ? later : first, target);
  };
}
