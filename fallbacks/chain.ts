import pRetry from 'p-retry';
import { attentiveTimer } from './attentive-timer.ts';
import type { Breaker } from './breaker.ts';
import { causeOf } from './cause.ts';
import { NoAnswer } from './deadline.ts';
import type { Attempt, Provenance } from './provenance.ts';

const RETRY_WAIT_MS = 200;

/** A working source's answer; none of the kinds is a failure. Without `asOf`, it is current. */
export type Answer<Value> = ({ kind: 'found'; value: Value } | { kind: 'absent' | 'inconclusive' }) & {
  asOf?: string;
  /** Whether the value found may be incomplete. */
  isPartial?: boolean;
};

export interface Source<Query, Value> {
  name: string;
  /** Rejects when the source is not working. */
  read(query: Query, signal: AbortSignal): Promise<Answer<Value>>;
}

export interface Link<Query, Value> {
  source: Source<Query, Value>;
  breaker: Breaker;
  backup?: boolean;
  /** How long this source may be silent before the next one starts beside it. Without it, the next waits. */
  hedgeMs?: number;
  /** Picks the failures worth one retry. Only the last link retries; for the others, the next source is the retry. */
  isTransient?: (error: Error) => boolean;
}

type Answered<Value> = Answer<Value> & { source: Provenance };

export type Reading<Value> = (Answered<Value> | { kind: 'unavailable' }) & { attempts: Attempt[] };

/**
 * The sources that have already kept one caller waiting. Reads that share this map wait for a silent source once: later
 * ones ask the next source at once, and give the silent one up at the first call's deadline.
 */
export type Silences = Map<Breaker, Promise<never>>;

export interface ReadOptions {
  signal?: AbortSignal;
  /** Called when a backup is asked, because the primary is down or slow. */
  onBackup?: () => void;
  silences?: Silences;
}

export interface Chain<Query, Value> {
  /** Rejects only when `signal` is aborted. When every source fails, the reading is `unavailable`. */
  read(query: Query, options?: ReadOptions): Promise<Reading<Value>>;
}

/** Whether the primary is up but was inconclusive, so that a backup's answer does not mean an outage. */
export const isBeyondPrimary = ({ attempts }: Reading<unknown>) => attempts[0]?.outcome === 'inconclusive';

/** Asks sources in order, best first, until one settles the question. */
export function chain<Query, Value>(links: Link<Query, Value>[]): Chain<Query, Value> {
  async function read(
    query: Query,
    { signal, onBackup, silences }: ReadOptions = {},
  ): Promise<Reading<Value>> {
    const race = new Race<Value>();

    for (const link of links) {
      const { state, cause } = link.breaker.health;
      if (state === 'down') {
        race.skip(link.source.name, cause);
        continue;
      }

      if (link.backup) onBackup?.();
      const asking = ask(link, query, link === links.at(-1), signal);
      const silence = silences?.get(link.breaker);
      const ended = race.enter(link.source.name, silence ? Promise.race([asking, silence]) : asking);

      const isLate = await firstOf([race.settled, ended], silence ? 0 : link.hedgeMs);
      if (race.isSettled || signal?.aborted) break;
      if (isLate && silences && !silence) noteSilence(silences, link.breaker, asking);
    }

    // A source that lost the race is left to reach its deadline, so that its breaker learns the outcome.
    await firstOf([race.settled, race.allEnded()]);
    signal?.throwIfAborted();
    return race.result();
  }

  return { read };
}

async function ask<Query, Value>(
  { source, breaker, backup = false, isTransient }: Link<Query, Value>,
  query: Query,
  isLast: boolean,
  signal?: AbortSignal,
): Promise<Answered<Value>> {
  const call = () => breaker.call((callSignal) => source.read(query, callSignal), signal);
  const answer = await (isLast && isTransient
    ? pRetry(call, {
        retries: 1,
        minTimeout: RETRY_WAIT_MS,
        shouldRetry: ({ error }) => breaker.health.state === 'up' && isTransient(error),
        signal,
      })
    : call());

  const provenance = { name: source.name, backup, asOf: answer.asOf ?? new Date().toISOString() };
  // A backup lags, so that it lacks something proves nothing.
  if (backup && answer.kind === 'absent') return { kind: 'inconclusive', source: provenance };
  return { ...answer, source: provenance };
}

function noteSilence(silences: Silences, breaker: Breaker, asking: Promise<unknown>): void {
  const silence = new Promise<never>((_resolve, reject) => {
    const end = () => silences.delete(breaker);
    asking.then(end, (error) => (error instanceof NoAnswer ? reject(error) : end()));
  });
  // There may be no later read to hear of it.
  silence.catch(() => {});
  silences.set(breaker, silence);
}

/** Waits for the first of the promises. Returns true if `limitMs` passed first. */
async function firstOf(promises: Promise<unknown>[], limitMs?: number): Promise<boolean> {
  let stopTimer: (() => void) | undefined;
  const isLate = await new Promise<boolean>((resolve) => {
    if (limitMs !== undefined) stopTimer = attentiveTimer(limitMs, () => resolve(true));
    for (const promise of promises) promise.then(() => resolve(false));
  });
  stopTimer?.();
  return isLate;
}

/** The sources at work on one query. The first `found` or `absent` settles it; `inconclusive` never does. */
class Race<Value> {
  readonly #entries: { source: string; startedAt: number; end?: Omit<Attempt, 'source'> }[] = [];
  readonly #running: Promise<void>[] = [];
  #best: Answered<Value> | undefined;
  #settle = () => {};

  readonly settled = new Promise<void>((resolve) => {
    this.#settle = resolve;
  });

  get isSettled(): boolean {
    return this.#best !== undefined && this.#best.kind !== 'inconclusive';
  }

  skip(source: string, cause: string | undefined): void {
    this.#entries.push({ source, startedAt: 0, end: { outcome: 'skipped', durationMs: 0, cause } });
  }

  /** Resolves when this source has answered or failed. */
  enter(source: string, answering: Promise<Answered<Value>>): Promise<void> {
    const startedAt = performance.now();
    const index = this.#entries.push({ source, startedAt }) - 1;
    const end = (ending: Pick<Attempt, 'outcome' | 'cause'>) => {
      this.#entries[index] = { source, startedAt, end: { ...ending, durationMs: since(startedAt) } };
    };

    const running = answering.then(
      (answer) => {
        end({ outcome: answer.kind });
        if (!this.isSettled) this.#best = answer;
        if (this.isSettled) this.#settle();
      },
      (error) => end({ outcome: 'failed', cause: causeOf(error) }),
    );
    this.#running.push(running);
    return running;
  }

  allEnded(): Promise<unknown> {
    return Promise.all(this.#running);
  }

  result(): Reading<Value> {
    const attempts = this.#entries.map(
      ({ source, startedAt, end }): Attempt => ({
        source,
        ...(end ?? { outcome: 'slow', durationMs: since(startedAt) }),
      }),
    );
    return { ...(this.#best ?? { kind: 'unavailable' }), attempts };
  }
}

function since(startedAt: number): number {
  return Math.round(performance.now() - startedAt);
}
