import { setTimeout as wait } from 'node:timers/promises';
import pRetry from 'p-retry';
import { type Work, withDeadline } from './deadline.ts';
import type { Change, Feed } from './feed.ts';
import { isTurnedDown } from './http.ts';

/** Each poll reaches this far back, for a clock that differs from ours and a search index that lags. */
const OVERLAP_MS = 5 * 60_000;

const PAGE_DEADLINE_MS = 120_000;

interface PolledFeedOptions<T> extends Pick<Feed<T>, 'identity' | 'scan' | 'covers' | 'maySkip'> {
  /** The records that have changed since then. Without it, only scans refresh the copy. */
  changedSince?(since: Date, signal: AbortSignal): AsyncIterable<Change<T>[]>;
  pollEveryMs: number;
}

/** Fetches one page of a long read, which one hiccup should not send back to its start. */
export function patiently<T>(work: Work<T>, signal: AbortSignal): Promise<T> {
  return pRetry(() => withDeadline(work, PAGE_DEADLINE_MS, signal), {
    retries: 3,
    minTimeout: 250,
    shouldRetry: ({ error }) => !isTurnedDown(error),
    signal,
  });
}

/** Follows an API that can only be asked what has changed. A position is the start of the last poll. */
export function polledFeed<T>({ changedSince, pollEveryMs, ...rest }: PolledFeedOptions<T>): Feed<T> {
  return {
    ...rest,
    position: async () => String(Date.now()),

    async *follow(from, signal) {
      for (let position = from; ; await wait(pollEveryMs, undefined, { signal })) {
        const startedAtMs = Date.now();
        for await (const changes of changedSince?.(new Date(Number(position) - OVERLAP_MS), signal) ?? [])
          yield { changes, position };

        position = String(startedAtMs);
        yield { changes: [], position, asOfMs: changedSince && startedAtMs };
      }
    },
  };
}
