import type { Report } from '../../../server/protocol/report.ts';
import { NO_FIGURE, sum } from '../format/numbers.ts';
import { duration } from '../format/time.ts';

type Count = Exclude<keyof Report['days'][number], 'day' | 'firstReplyMs'>;

export const total = ({ days }: Report, count: Count) => sum(days.map((day) => day[count]));

export function meanRating({ ratings: { counts } }: Report): number | undefined {
  return sum(counts) > 0 ? sum(counts.map((count, index) => count * (index + 1))) / sum(counts) : undefined;
}

export const took = (ms: number | null) => (ms === null ? NO_FIGURE : duration(ms));
