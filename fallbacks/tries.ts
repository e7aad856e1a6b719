/** Limits on tries at something that has an owner, such as a password, which must not shut that owner out. */
import type { Limiter, NewLimiter } from './limiter.ts';

/** What one try has been charged. A refused try learns nothing, so it uses up no allowance at all. */
export class Charges {
  readonly #made: [Limiter, string][] = [];

  /** As `Limiter.consume`. Before it rejects, it pays back every charge. */
  async add(limiter: Limiter, key: string): Promise<number> {
    this.#made.push([limiter, key]);
    return limiter.consume(key).catch(async (refusal) => {
      await this.payBack();
      throw refusal;
    });
  }

  /** Safe to call twice. */
  async payBack(): Promise<void> {
    await Promise.all(this.#made.splice(0).map(([limiter, key]) => limiter.reward(key)));
  }
}

interface Allowances {
  seconds: number;
  perNetwork: number;
  /** How many networks may make their first try. */
  firstTries: number;
  /** All networks' further tries together. */
  laterTries: number;
}

/** Rejects with `{ msBeforeNext }`. A network that `isKnown` as the owner's answers for its own tries alone. */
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
