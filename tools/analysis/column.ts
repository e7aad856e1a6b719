import Big from 'big.js';
import { wallClockOf } from '../calendar.ts';
import { parseDate, parseMonth } from '../tables/dates.ts';
import type { Notation } from '../tables/notation.ts';
import { quoted } from '../tables/quoted.ts';
import { type Cell, isFilled, NO_RESULT } from '../tables/table.ts';
import { PLACEHOLDER, unitKey, unitOf } from './cell-kind.ts';
import type { Column, Value } from './tables.ts';

const CLOCK = /^\d+:\d\d(?::\d\d)?$/;
const SPREADSHEET_ERROR = /^#[A-Z/0]+[!?]?$/;

/** A title under which numbers such as 46268 are dates that lost their format. */
const DATE_TITLE = /^day$|(?<!\p{L}|to[ -])date$|^(?:date|fecha)(?!\p{L})|datum$|日期$|日付$/iu;

/** A column stays numeric or dated with up to one word per this many values. More are data, as in S, M, 38, 40. */
const VALUES_PER_WORD = 10;

/** Whether a cell without digits is still a number, as accountants' `$ -` is. */
const isAccountingZero = (cell: Cell) => /\p{Sc}/u.test(String(cell)) && unitOf(cell) !== undefined;

interface Tally {
  count: number;
  first?: string;
}

/** Infers a column's type from all of its cells. */
export class ColumnProfile {
  readonly name: string;
  readonly #seen: Record<'number' | 'date' | 'word' | 'other', Tally> = {
    number: { count: 0 },
    date: { count: 0 },
    word: { count: 0 },
    other: { count: 0 },
  };
  readonly #units = new Map<string, string>();
  /** How many numbers could be serial dates, which is how a spreadsheet shows dates that lost their format. */
  #serials = 0;
  #placeholders = 0;
  readonly #unsaved: Tally = { count: 0 };
  #hasBareNumbers = false;
  #hasTimes = false;
  #hasClocks = false;
  #hasMonths = false;
  /** Whether a date starts with a day or month and has no dots, as 01/02/2026 does. */
  hasUndottedDates = false;

  constructor(name: string) {
    this.name = name;
  }

  observe(cell: Cell | undefined, row: number): void {
    if (!isFilled(cell)) return;
    if (cell === NO_RESULT) {
      this.#unsaved.count++;
      this.#unsaved.first ??= `row ${row}`;
      return;
    }
    const isError = SPREADSHEET_ERROR.test(String(cell));
    const isWord = isError || !(/\p{Nd}/u.test(String(cell)) || isAccountingZero(cell));
    const unit = isWord ? undefined : unitOf(cell);
    const monthMs = isWord ? undefined : parseMonth(cell);
    const wallMs = isWord ? undefined : (monthMs ?? parseDate(cell)?.wallMs);
    const moments = [typeof wallMs === 'object' ? Object.values(wallMs) : wallMs].flat();
    const moment = moments.find((one) => one !== undefined);

    if (isError || (isWord && PLACEHOLDER.test(String(cell)))) this.#placeholders++;
    if (unit) this.#units.set(unitKey(unit), unit);
    this.#hasBareNumbers ||= unit === '' && Number(cell) !== 0;
    if (unit !== undefined && moment !== undefined) this.#serials++;
    this.#hasMonths ||= monthMs !== undefined;
    this.hasUndottedDates ||= typeof wallMs === 'object' && !/^\d\d?\./.test(String(cell));
    this.#hasClocks ||= CLOCK.test(String(cell));
    this.#hasTimes ||= moment !== undefined && moment % 86_400_000 !== 0;

    const kind = isWord ? 'word' : unit !== undefined ? 'number' : moment !== undefined ? 'date' : 'other';
    this.#seen[kind].count++;
    this.#seen[kind].first ??= `${quoted(cell)} on row ${row}`;
  }

  get isEmpty(): boolean {
    return Object.values(this.#seen).every(({ count }) => count === 0);
  }

  /** The type. A few words such as "n/a" do not make it text; unreadable digits do, so that none are lost. */
  get type(): Column['type'] {
    const { number, date, word, other } = this.#seen;
    const [values, words] = [number.count + date.count, word.count - this.#placeholders];
    if (other.count > 0 || values === 0 || words * VALUES_PER_WORD > values) return 'text';
    const isDated = this.#serials === number.count && this.#units.size === 0 && DATE_TITLE.test(this.name);
    if (date.count === 0 && !isDated) return this.#allUnits.length > 1 ? 'text' : 'number';
    if (number.count > this.#serials) return 'text';
    return this.#hasTimes ? 'datetime' : 'date';
  }

  /** The units in the column. A bare 15 beside $12 is dollars too, but beside 12% it counts as another unit. */
  get #allUnits(): string[] {
    return [
      ...this.#units.values(),
      ...(this.#units.has('%') && this.#hasBareNumbers ? ['plain numbers'] : []),
    ];
  }

  /** Warnings for whoever adds the column up: its unit, skipped words, or why it is text. */
  notes(): string[] {
    const { count, first } = this.#unsaved;
    const unsaved = `In ${quoted(this.name)}, formulas with no saved result count as empty: ${count}, such as on ${first}. Open the file in a spreadsheet, and save it again.`;
    return [...(first ? [unsaved] : []), ...this.#notesOnValues()];
  }

  #notesOnValues(): string[] {
    const { number, date, word, other } = this.#seen;
    const [name, units] = [quoted(this.name), this.#allUnits.join(' and ')];

    if (this.#hasClocks) return [`${name} holds times as text. Do not add it up as it is.`];
    if (this.type === 'text') {
      if (number.count + date.count <= word.count + other.count) return [];
      const rarer = number.count < date.count ? number : date;
      const stray = other.first ?? rarer.first ?? (this.#allUnits.length > 1 ? undefined : word.first);
      return [
        `${name} is text, because ${stray ? `of ${stray}` : `it mixes ${units}`}. Do not add it up as it is.`,
      ];
    }
    return [
      ...(units ? [`${name} is ${units === '%' ? 'a share: 12% is 0.12' : `in ${units}`}.`] : []),
      ...(this.type !== 'number' && number.first
        ? [`In ${name}, numbers such as ${number.first} are read as dates.`]
        : []),
      ...(this.#hasMonths ? [`In ${name}, a month stands as its first day.`] : []),
      ...(word.first ? [`In ${name}, words count as empty: ${word.count}, such as ${word.first}.`] : []),
    ];
  }
}

function numberIn(cell: Cell, notation: Notation): number | null {
  const { decimal, units } = notation.number(cell);
  if (decimal === undefined || SPREADSHEET_ERROR.test(String(cell))) return null;
  return (units.includes('%') ? Big(decimal).times('0.01') : Big(decimal)).toNumber();
}

/** Reads a cell as its column's type. A time that names a zone is moved to `timeZone`; any other stays as written. */
export function readCell(
  cell: Cell | undefined,
  type: Column['type'],
  notation: Notation,
  timeZone: string,
): Value {
  if (!isFilled(cell) || cell === NO_RESULT) return null;
  if (type === 'text') return String(cell);
  if (type === 'number') return numberIn(cell, notation);

  const { wallMs = parseMonth(cell), offsetMs } = notation.date(cell) ?? {};
  if (wallMs === undefined) return null;
  const time = wallClockOf(wallMs - (offsetMs ?? 0), offsetMs === undefined ? 'UTC' : timeZone);
  return type === 'date' ? time.slice(0, 10) : time;
}
