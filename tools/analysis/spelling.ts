import Big from 'big.js';
import { wallClockOf } from '../calendar.ts';
import { Convention, type Question, type Readings } from '../tables/convention.ts';
import { DATE_ORDER, type DateOrder, momentOf } from '../tables/dates.ts';
import { DECIMAL_MARK, type DecimalMark, figureOf } from '../tables/numbers.ts';
import type { Cell } from '../tables/table.ts';
import type { Column } from './tables.ts';

/** How the shop writes. A file's own values come first, since it may be a supplier's. */
export interface Habits {
  timeZone: string;
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
}

function habitual<Choice extends string>(question: Question<Choice>, setting: string, habit?: Choice) {
  const convention = new Convention({ ...question, flag: `analyst.${setting}:` }, undefined);
  return {
    weigh: convention.weigh.bind(convention),
    doubt: () => (habit ? undefined : convention.doubt()),
    pick: <T>(readings: Readings<Choice, T>) =>
      (habit && convention.doubt() ? readings[habit] : undefined) ?? convention.pick(readings),
  };
}

/** How one table writes its dates and numbers. Weigh them all, settle, and only then read. */
export class Spelling {
  readonly #timeZone: string;
  readonly #serialEpochMs: number | undefined;
  readonly #dateOrder;
  readonly #decimalMark;

  constructor({ timeZone, dateOrder, decimal }: Habits, serialEpochMs?: number) {
    this.#timeZone = timeZone;
    this.#serialEpochMs = serialEpochMs;
    this.#dateOrder = habitual(DATE_ORDER, 'dateOrder', dateOrder);
    this.#decimalMark = habitual(DECIMAL_MARK, 'decimal', decimal);
  }

  weigh(cell: Cell | undefined, type: Column['type'], row: number): void {
    if (typeof cell !== 'string' || type === 'text') return;
    if (type === 'number') this.#decimalMark.weigh(figureOf(cell).readings, cell, row);

    const wallMs = type === 'number' ? undefined : momentOf(cell)?.wallMs;
    if (typeof wallMs === 'object') this.#dateOrder.weigh(wallMs, cell, row);
  }

  /** Throws if a value can still be read in two ways. */
  settle(): void {
    const doubt = this.#dateOrder.doubt() ?? this.#decimalMark.doubt();
    if (doubt) throw new Error(`${doubt} to holdline.yaml, or save it as XLSX with real dates and numbers`);
  }

  number(cell: Cell): number | null {
    const { readings, units } = figureOf(cell);
    const decimal = this.#decimalMark.pick(readings);
    if (decimal === undefined) return null;
    return (units.includes('%') ? Big(decimal).times('0.01') : Big(decimal)).toNumber();
  }

  /** As written or, where it names a zone, as the shop's clocks showed it. */
  time(cell: Cell): string | undefined {
    const { wallMs: readings, offsetMs } = momentOf(cell, this.#serialEpochMs) ?? {};
    const wallMs = typeof readings === 'object' ? this.#dateOrder.pick(readings) : readings;
    if (wallMs === undefined) return undefined;
    return wallClockOf(wallMs - (offsetMs ?? 0), offsetMs === undefined ? 'UTC' : this.#timeZone);
  }
}
