import type { Logger } from 'pino';
import { isWithinShare } from '../../../fallbacks/share.ts';
import { dayOf } from '../../../tools/calendar.ts';
import type { Settings } from '../../settings/settings.ts';

/** A network's share of the tokens that the others leave. Small, since spent tokens stay spent for the day. */
const NETWORK_SHARE = 1 / 4;

/** Counts tokens in all and by network. Work for staff has no network. */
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

/** Enforces `tokens.perDay`, and each network's share of it. */
export class DailyTokens {
  readonly #limit: number;
  readonly #isShared: boolean;
  readonly #timeZone: string;
  readonly #log: Logger;
  readonly #held = new Tally();
  #latest = newDay('');

  constructor(
    { tokens, timeZone, rateLimits }: Pick<Settings, 'tokens' | 'timeZone' | 'rateLimits'>,
    log: Logger,
  ) {
    this.#limit = tokens.perDay;
    this.#isShared = rateLimits;
    this.#timeZone = timeZone;
    this.#log = log;
  }

  get used(): number {
    return this.#today().used.total;
  }

  /** Counts used tokens. With `at`, as when reading back after a restart, only if that time is today. */
  count(tokens: number, network: string | undefined, at?: string): void {
    const { day, used } = this.#today();
    if (at === undefined || dayOf(at, this.#timeZone) === day) used.add(tokens, network);
  }

  /**
   * Sets a call's estimate aside, so that concurrent turns cannot all spend the day's last tokens. Gives the function
   * that releases it. Throws if the day, or the network's share, has no room.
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

  /** Logs each warning at most once a day. */
  #warn(warning: string): void {
    const { warnings } = this.#today();
    if (!warnings.has(warning)) this.#log.warn({ limit: this.#limit }, warning);
    warnings.add(warning);
  }
}
