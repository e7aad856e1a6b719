/** The reply-time target. It is worked out on reading, so a changed target or changed hours apply to open cases. */
import { DAY_MS } from '../../fallbacks/clock.ts';
import { type Calendar, openStretches } from './opening-hours.ts';

/** How far a count of opening hours looks. A reply that would be due later than this has no due time. */
const HORIZON_DAYS = 366;

type Target = Calendar & { replyWithinMs: number };

/** When a reply that has been owed since `owedSinceMs` is due: once the desk has been open for the target's length. */
export function dueAtMs(target: Target, owedSinceMs: number): number | undefined {
  let leftMs = target.replyWithinMs;

  for (let day = 0; day < HORIZON_DAYS; day++) {
    const startMs = owedSinceMs + day * DAY_MS;
    for (const { fromMs, untilMs } of openStretches(target, startMs, startMs + DAY_MS)) {
      if (untilMs - fromMs >= leftMs) return fromMs + leftMs;
      leftMs -= untilMs - fromMs;
    }
  }
  return undefined;
}

/** The instant that divides the open cases at `nowMs`: a reply owed since then or earlier is overdue. */
export function overdueIfOwedSince(target: Target, nowMs: number): number {
  let leftMs = target.replyWithinMs;

  for (let day = 0; day < HORIZON_DAYS; day++) {
    const endMs = nowMs - day * DAY_MS;
    for (const { fromMs, untilMs } of openStretches(target, endMs - DAY_MS, endMs).reverse()) {
      if (untilMs - fromMs >= leftMs) return untilMs - leftMs;
      leftMs -= untilMs - fromMs;
    }
  }
  return 0;
}
