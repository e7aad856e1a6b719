import type { Breaker } from '../fallbacks/breaker.ts';
import type { Answer } from '../fallbacks/chain.ts';
import type { Feed } from '../fallbacks/feed.ts';

export interface Candidate<T> {
  record: T;
  /** From a copy: when this record was last known to be true. */
  asOf?: string;
}

/** Somewhere orders or products can be read. */
export interface Store<Query, T> {
  name: string;
  /**
   * Every record that matches, in any order, and perhaps some near misses: the caller applies the exact
   * comparison and the rule of who may see what. `asOf` is how current a copy's list is.
   */
  search(query: Query, signal: AbortSignal): Promise<{ candidates: Candidate<T>[]; asOf?: string }>;
}

/** A store that holds the truth. */
export interface Original<Query, T> extends Store<Query, T> {
  feed: Feed<T>;
  /** Inserts or replaces by id. Safe to call twice. Gives those left out, since they would undo a change. */
  save(records: T[]): Promise<T[]>;
}

export interface StoreLink<Query, T> {
  store: Store<Query, T>;
  breaker: Breaker;
  backup?: boolean;
  hedgeMs?: number;
}

/** What is left of a store's candidates, as old as the oldest of them. */
export function answerOf<T>(kept: Candidate<T>[], listAsOf: string | undefined): Answer<T[]> {
  if (kept.length === 0) return { kind: 'absent', asOf: listAsOf };
  return {
    kind: 'found',
    value: kept.map(({ record }) => record),
    asOf: kept.map(({ asOf }) => asOf).sort()[0],
  };
}
