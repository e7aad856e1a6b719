import type { SourceSettings } from './sources.ts';

const MINUTE_MS = 60_000;

/** How long a source may take, and how often it may be asked when no customer is waiting. */
export interface Pace {
  hedgeMs: number;
  deadlineMs: number;
  pollEveryMs: number;
  reconcileEveryMs: number;
  /** The wait between probes while the source is up, and between the mirror's tries after a failure. */
  watchEveryMs: number;
  /** The deadline of a change, from its first read to its last. */
  changeMs: number;
}

const OWN_STORE: Pace = {
  hedgeMs: 200,
  deadlineMs: 1_000,
  pollEveryMs: 1_000,
  reconcileEveryMs: 5 * MINUTE_MS,
  watchEveryMs: 1_000,
  changeMs: 10_000,
};

/** The pace of a shop's own database, which serves the shop too, and may lack an index. */
const SHOPS_DATABASE: Pace = {
  ...OWN_STORE,
  deadlineMs: 3_000,
  pollEveryMs: 5_000,
  reconcileEveryMs: 15 * MINUTE_MS,
};

export const API: Pace = {
  hedgeMs: 1_500,
  deadlineMs: 8_000,
  pollEveryMs: 30_000,
  reconcileEveryMs: 15 * MINUTE_MS,
  watchEveryMs: 30_000,
  changeMs: 30_000,
};

/** The pace of an API that reports changes. Scans are rare, as they have only deletions to find. */
const FOLLOWED_API: Pace = { ...API, reconcileEveryMs: 6 * 60 * MINUTE_MS };

export function usualPace(source: SourceSettings | undefined): Pace {
  if (!source) return OWN_STORE;
  if (source.type === 'mongodb') return SHOPS_DATABASE;
  return source.type === 'http' && !source.changed ? API : FOLLOWED_API;
}

/** The waits between probes of a source that is down. */
export const probeWaitOf = ({ watchEveryMs }: Pace): [number, number] => [
  100,
  Math.max(500, watchEveryMs / 6),
];
