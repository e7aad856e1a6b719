import type { Fault, Span } from '../history.ts';

export const overlaps = (left: Span, right: Span) =>
  left.fromMs <= right.untilMs && right.fromMs <= left.untilMs;

/** The time in which a fault may have had any effect. */
export const reachOf = ({ struckMs, settledMs }: Fault): Span => ({ fromMs: struckMs, untilMs: settledMs });

/** The length in milliseconds of the longest lag that overlaps a span. */
export const lagIn = (span: Span, lags: Span[]) =>
  Math.max(0, ...lags.filter((lag) => overlaps(lag, span)).map(({ fromMs, untilMs }) => untilMs - fromMs));
