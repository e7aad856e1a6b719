/** Durations, kept to two significant digits so that any number of them takes little room. */

/** How often each duration occurred, keyed by its milliseconds. */
export type Durations = Map<string, number>;

export const rounded = (ms: number) => String(Number(ms.toPrecision(2)));

export function addDuration(durations: Durations, ms: number): void {
  const key = rounded(ms);
  durations.set(key, (durations.get(key) ?? 0) + 1);
}

/** The count, the median and the 90th percentile. The median of an even count lies halfway between the middle two. */
export function spreadOf(durations: Durations) {
  const sorted = [...durations]
    .map(([ms, times]) => ({ ms: Number(ms), times }))
    .sort((left, right) => left.ms - right.ms);
  const count = sorted.reduce((total, { times }) => total + times, 0);
  if (count === 0) return { count, medianMs: null, p90Ms: null };

  function nth(rank: number): number {
    let reached = 0;
    for (const { ms, times } of sorted) {
      reached += times;
      if (reached >= rank) return ms;
    }
    return 0;
  }
  return { count, medianMs: (nth(count / 2) + nth((count + 1) / 2)) / 2, p90Ms: nth(count * 0.9) };
}
