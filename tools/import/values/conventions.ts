import { fromWallClock } from '../../calendar.ts';
import { Convention } from '../../tables/convention.ts';
import { DATE_ORDER, type DateOrder, momentOf } from '../../tables/dates.ts';
import { DECIMAL_MARK, type DecimalMark, figureOf } from '../../tables/numbers.ts';
import type { Job } from '../job.ts';

export const zoneConvention = (timeZone: string) =>
  `Times without a zone are in ${timeZone}; --time-zone names another.`;

/** How one file writes its dates and numbers. Weigh them all, settle, and only then read. */
export class Conventions {
  readonly #job: Job;
  readonly #serialEpochMs: number | undefined;
  readonly #dateOrder: Convention<DateOrder>;
  readonly #decimalMark: Convention<DecimalMark>;

  constructor(job: Job, serialEpochMs?: number) {
    this.#job = job;
    this.#serialEpochMs = serialEpochMs;
    this.#dateOrder = new Convention(DATE_ORDER, job.options.dateOrder);
    this.#decimalMark = new Convention(DECIMAL_MARK, job.options.decimal);
  }

  weighDate(written: string | number, row: number): void {
    const wallMs = momentOf(written)?.wallMs;
    if (typeof wallMs === 'object') this.#dateOrder.weigh(wallMs, written, row);
  }

  weighNumber(written: string | number, row: number): void {
    if (typeof written === 'string' && /[.,]/.test(written))
      this.#decimalMark.weigh(figureOf(written).readings, written, row);
  }

  /** Throws if a value can still be read in two ways. */
  settle(): void {
    for (const convention of [this.#dateOrder, this.#decimalMark]) {
      const [doubt, verdict] = [convention.doubt(), convention.verdict()];
      if (doubt) throw this.#job.refusal(doubt);
      if (verdict) this.#job.findings.conventions.add(verdict);
    }
  }

  date(written: string | number): Date | undefined {
    const { wallMs: readings, offsetMs } = momentOf(written, this.#serialEpochMs) ?? {};
    const wallMs = typeof readings === 'object' ? this.#dateOrder.pick(readings) : readings;
    if (wallMs === undefined) return undefined;
    return offsetMs === undefined ? this.#local(wallMs) : new Date(wallMs - offsetMs);
  }

  number(written: string | number): { decimal?: string; units: string[] } {
    const { readings, units } = figureOf(written);
    return { decimal: this.#decimalMark.pick(readings), units };
  }

  #local(wallMs: number): Date {
    const { options, findings } = this.#job;
    findings.conventions.add(zoneConvention(options.timeZone));
    return fromWallClock(wallMs, options.timeZone);
  }
}
