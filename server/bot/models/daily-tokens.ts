import type { Logger } from 'pino';
import { isWithinShare } from '../../../fallbacks/share.ts';
import { dayOf } from '../../../tools/calendar.ts';
import type { Settings } from '../../settings/settings.ts';

/** Of what the others leave. Tokens are not given back, so one network must leave most for the rest of the day. */
const NETWORK_SHARE = 1 / 4;

/** Tokens in all, and by the network that they were for. Those for staff have none. */
class Tally {
  total = 0;
  readonly #byNetwork = new Map<string | undefined, number>();

  add(tokens: number, network: string | undefined): void {
    const sum = this.of(network) + tokens;
    if (sum > 0) this.#byNetwork.set(network, sum);
    else this.#byNetwork.delete(network);
    this.total += tokens;
  }

  of(network: string | undefined): number {
    return this.#byNetwork.get(network) ?? 0;
  }
}

const newDay = (day: string) => ({ day, used: new Tally(), warnings: new Set<string>() });

/** `tokens.perDay`, and each network's share of it. */
export class DailyTokens {
  readonly #limit: number;
  readonly #isShared: boolean;
  readonly #timeZone: string;
  readonly #log: Logger;
  readonly #held = new Tally();
  #latest = newDay('');

  constructor({ tokens, shop, rateLimits }: Pick<Settings, 'tokens' | 'shop' | 'rateLimits'>, log: Logger) {
    this.#limit = tokens.perDay;
    this.#isShared = rateLimits;
    this.#timeZone = shop.timeZone;
    this.#log = log;
  }

  get used(): number {
    return this.#today().used.total;
  }

  /** Counts tokens if they were used today, as those from before a restart may be. */
  count(tokens: number, network: string | undefined, at?: string): void {
    const { day, used } = this.#today();
    if (at === undefined || dayOf(at, this.#timeZone) === day) used.add(tokens, network);
  }

  /**
   * Sets a call's estimate aside, so that turns running side by side cannot all spend the last of the day.
   * Gives the function that ends that. Throws if the day, or the network's share, has no room.
   */
  hold(estimate: number, network: string | undefined): () => void {
    const { used } = this.#today();
    const limit = this.#limit;
    const free = limit - used.total - this.#held.total;

    if (estimate > free) {
      this.#warn('tokens.perDay is used up, so workflows answer until tomorrow');
      throw new Error(`the call would pass tokens.perDay (${limit})`);
    }
    const taken = used.of(network) + this.#held.of(network);
    if (this.#isShared && network !== undefined && !isWithinShare(taken, free, NETWORK_SHARE)) {
      this.#warn('a network has used its share of tokens.perDay, so workflows answer it until tomorrow');
      throw new Error(`this network has used its share of tokens.perDay (${limit})`);
    }

    this.#held.add(estimate, network);
    return () => this.#held.add(-estimate, network);
  }

  #today() {
    const day = dayOf(Date.now(), this.#timeZone);
    if (this.#latest.day !== day) this.#latest = newDay(day);
    return this.#latest;
  }

  /** Once a day. */
  #warn(warning: string): void {
    const { warnings } = this.#today();
    if (!warnings.has(warning)) this.#log.warn({ limit: this.#limit }, warning);
    warnings.add(warning);
  }
}
