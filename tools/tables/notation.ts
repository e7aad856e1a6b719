import { convention, type Preference } from './convention.ts';
import { DATE_ORDER, type DateOrder, parseDate } from './dates.ts';
import { DECIMAL_MARK, type DecimalMark, parseNumber } from './numbers.ts';
import type { Cell } from './table.ts';

/** How one file writes its dates and numbers. Observe every value and check `ambiguity` before reading any. */
export class Notation {
  readonly #dateOrder;
  readonly #decimalMark;
  readonly #serialEpochMs: number | undefined;

  constructor(dateOrder: Preference<DateOrder>, decimal: Preference<DecimalMark>, serialEpochMs?: number) {
    this.#dateOrder = convention(DATE_ORDER, dateOrder);
    this.#decimalMark = convention(DECIMAL_MARK, decimal);
    this.#serialEpochMs = serialEpochMs;
  }

  observeDate(cell: Cell, row: number): void {
    const wallMs = parseDate(cell)?.wallMs;
    if (typeof wallMs === 'object') this.#dateOrder.observe(wallMs, cell, row);
  }

  observeNumber(cell: Cell, row: number): void {
    if (typeof cell === 'string') this.#decimalMark.observe(parseNumber(cell).readings, cell, row);
  }

  /** A message that names a value with two readings and the setting that decides it; undefined if there is none. */
  ambiguity(): string | undefined {
    return this.#dateOrder.ambiguity() ?? this.#decimalMark.ambiguity();
  }

  /** Each ambiguity as something to ask. */
  doubts() {
    const dayOf = (wallMs: unknown) =>
      new Date(Number(wallMs)).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
    const sizeOf = (decimal: unknown) => {
      const [whole = '', fraction] = String(decimal).split('.');
      return fraction ? `${whole} and ${fraction.padEnd(3, '0')} thousandths` : whole;
    };
    return { dateOrder: this.#dateOrder.doubt(dayOf), decimal: this.#decimalMark.doubt(sizeOf) };
  }

  /** Sentences that say which date order and decimal mark were chosen, and why. */
  explanations(): string[] {
    return [this.#dateOrder, this.#decimalMark].flatMap((one) => one.explanation() ?? []);
  }

  /** Whether a date or number that was not observed has two readings in this file. */
  isInDoubt(cell: Cell): boolean {
    const wallMs = parseDate(cell)?.wallMs;
    if (typeof wallMs === 'object') return this.#dateOrder.isInDoubt(wallMs);
    return this.#decimalMark.isInDoubt(parseNumber(cell).readings);
  }

  /** The cell's clock time, as if in UTC, and its zone's offset if it names one; undefined if it is no date. */
  date(cell: Cell): { wallMs: number; offsetMs?: number } | undefined {
    const { wallMs: readings, offsetMs } = parseDate(cell, this.#serialEpochMs) ?? {};
    const wallMs = typeof readings === 'object' ? this.#dateOrder.pick(readings) : readings;
    return wallMs === undefined ? undefined : { wallMs, offsetMs };
  }

  number(cell: Cell): { decimal?: string; units: string[] } {
    const { readings, units } = parseNumber(cell);
    return { decimal: this.#decimalMark.pick(readings), units };
  }
}
