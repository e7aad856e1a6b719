import type { Doubt } from '../tables/convention.ts';
import type { DateOrder } from '../tables/dates.ts';
import { Notation } from '../tables/notation.ts';
import type { DecimalMark } from '../tables/numbers.ts';

/** How to read the dates, numbers and rows that a file's own values leave open. */
export interface Habits {
  dateOrder?: DateOrder;
  decimal?: DecimalMark;
  /** What a row is that equals the sum of its neighbours, if nothing else tells. */
  sums?: 'totals' | 'data';
}

export interface ShopLocale extends Habits {
  timeZone: string;
}

/** A value with several readings, and the habit that would decide it. */
export type Question = Doubt & { habit: keyof Habits };

/** Thrown for a file that can be read once its questions are answered. */
export class Ambiguous extends Error {
  readonly questions: Question[];

  constructor(message: string, questions: Question[]) {
    super(message);
    this.questions = questions;
  }
}

/** No country writes 01.07.2026 with the month first. */
const DOTTED = { choice: 'dmy', reason: 'is usual with dots' } as const;

export function notationOf(locale: ShopLocale, hasDottedDates: boolean, serialEpochMs?: number): Notation {
  const usual = hasDottedDates && !locale.dateOrder ? DOTTED : undefined;
  const dateOrder = { setting: '--date-order', fallback: locale.dateOrder, usual };
  return new Notation(dateOrder, { setting: '--decimal', fallback: locale.decimal }, serialEpochMs);
}

/** Throws `Ambiguous` if an observed value has two readings, or if there is a question about rows. */
export function settle(notation: Notation, aboutRows: Question | undefined): void {
  const ofRows =
    aboutRows &&
    `nothing tells whether a row that equals the sum of its neighbours is a total: ${aboutRows.example}. Add --sums totals or --sums data`;
  const message = [notation.ambiguity(), ofRows].filter(Boolean).join('. Also, ');
  if (!message) return;

  const doubts = notation.doubts();
  const questions = (['dateOrder', 'decimal'] as const).flatMap((habit) => {
    const doubt = doubts[habit];
    return doubt ? [{ habit, ...doubt }] : [];
  });
  throw new Ambiguous(message, aboutRows ? [...questions, aboutRows] : questions);
}
