import { parseNumber } from '../tables/numbers.ts';
import { type Cell, isFilled, type Row } from '../tables/table.ts';
import { folded } from '../tables/words.ts';

const TOTAL = /^(?:(?:grand|sub)?totals?|sum|average|合计|总计|小计|平均值?)$/;
const MENTIONS_TOTAL = /\b(?:(?:sub)?totals?|sum)\b|[合总總小][计計]/i;
const ROWS_NAMED = 5;

/** How far a total may be from the sum, since it is shown to the cent and its parts need not be. */
const ROUNDING = 0.005;

function amountOf(cell: Cell): number {
  if (typeof cell === 'number') return cell;
  const { point, comma } = parseNumber(cell).readings;
  return Number(point ?? comma);
}

const listed = (rows: number[]) =>
  `${rows.slice(0, ROWS_NAMED).join(', ')}${rows.length > ROWS_NAMED ? ' and more' : ''}`;

/** Each column's sum over some rows. */
class Sums {
  readonly #sums: number[] = [];
  #rows = 0;

  add(amounts: number[]): void {
    for (const [at, amount] of amounts.entries()) this.#sums[at] = (this.#sums[at] ?? 0) + (amount || 0);
    this.#rows++;
  }

  /** How many of a row's amounts equal their column's sum. */
  metBy(amounts: number[]): number {
    const isSum = (amount: number, at: number) => Math.abs(amount - (this.#sums[at] || NaN)) <= ROUNDING;
    return this.#rows > 1 ? amounts.filter(isSum).length : 0;
  }
}

/** Detects totals, footnotes, rules and repeated headers. Give it the rows in order; each is judged only once. */
export class NonDataRows {
  readonly #titles: Cell[];
  readonly #leftOut = new Set<number>();
  readonly #suspect: number[] = [];
  readonly #all = new Sums();
  #group = new Sums();
  #previous: Row;
  #judgedUpTo = 0;

  constructor(header: Row) {
    this.#titles = header.cells.filter(isFilled);
    this.#previous = header;
  }

  includes(record: Row): boolean {
    if (record.row > this.#judgedUpTo) this.#judge(record);
    return this.#leftOut.has(record.row);
  }

  notes(): string[] {
    return [
      ...(this.#leftOut.size > 0
        ? [
            `Rows left out as totals, footnotes, mere signs or a repeated header: ${listed([...this.#leftOut])}.`,
          ]
        : []),
      ...(this.#suspect.length > 0
        ? [`Rows kept that speak of a total, but are not the sum of those above: ${listed(this.#suspect)}.`]
        : []),
    ];
  }

  #judge(record: Row): void {
    this.#judgedUpTo = record.row;
    const filled = record.cells.filter(isFilled).map(String);
    const amounts = Array.from(record.cells, (cell) => (isFilled(cell) ? amountOf(cell) : NaN));
    const isTotal = this.#isTotal(record, filled, amounts);
    const text = filled.join('\n');

    if (
      isTotal ||
      this.#isFootnote(record, filled) ||
      !/[\p{L}\p{N}]/u.test(text) ||
      text === this.#titles.join('\n')
    ) {
      if (isTotal) this.#group = new Sums();
      this.#leftOut.add(record.row);
      return;
    }
    if (MENTIONS_TOTAL.test(filled[0] ?? '')) this.#suspect.push(record.row);
    for (const sums of [this.#all, this.#group]) sums.add(amounts);
    this.#previous = record;
  }

  /** Whether a row is a total. A supplier may be called Total, so all but the plainest cases must also add up. */
  #isTotal({ cells }: Row, [label = '', ...others]: string[], amounts: number[]): boolean {
    if (TOTAL.test(folded(label)) && others.every((cell) => /\d/.test(cell))) return true;
    if ([label, ...others].some((cell) => MENTIONS_TOTAL.test(cell)))
      return this.#group.metBy(amounts) + this.#all.metBy(amounts) > 0;

    const isNameless = !isFilled(cells[this.#previous.cells.findIndex(isFilled)]);
    return isNameless && this.#all.metBy(amounts) === others.length + 1;
  }

  #isFootnote({ row }: Row, [label = '', ...others]: string[]): boolean {
    const isAlone = this.#titles.length > 2 && others.length === 0 && row > this.#previous.row + 1;
    return isAlone && /\p{L}{2}/u.test(label);
  }
}
