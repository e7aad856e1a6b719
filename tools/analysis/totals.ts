/** Tells totals from ordinary rows. A total adds up, and shows in some other way that this is no coincidence. */
import { type Cell, isFilled, type Row } from '../tables/table.ts';
import { cellKindOf } from './cell-kind.ts';
import { type Amounts, amountsOf, type Match, matchesOf, plus, type Sums } from './sums.ts';
import { isSummaryWord, mentionsTotal } from './total-words.ts';

/** A total is shown to the cent, and its parts need not be. */
const ROUNDING = 0.005;

/** How many earlier subtotals a total may reach back over, unless it covers the whole table. */
const MAX_STARTS = 30;

/** Small counts add up by chance all the time. */
const SMALL = 20;

interface Entry extends Row {
  amounts: Amounts;
  labels: string[];
}

const entryOf = (record: Row): Entry => {
  const amounts = amountsOf(record.cells);
  const labels = record.cells.filter((cell, at) => isFilled(cell) && !amounts[at]).map(String);
  return { ...record, amounts, labels };
};

/** Whether a number has too many digits to be a sum by chance. */
const isPrecise = ({ value }: Match) => String(Math.abs(value)).replace(/^[0.]+|\.|0+$/g, '').length > 3;

/** Whether a cell is a date or a code, as ordinary rows have them and totals do not. */
const isKey = (label: string) => /^\S*\d\S*$/.test(label) || cellKindOf(label) === 'period';

/** Finds a table's totals. Give it the rows in order, and then call `end`. */
export class Totals {
  readonly rows: number[] = [];
  /** Rows that were kept although they speak of a total. */
  readonly onlyNamed: number[] = [];
  /** The last row, if it was kept although it is the sum of those above. */
  onlyAddingUp: number | undefined;

  #sums: Sums = [];
  /** The sums as they stood after each of the latest totals. */
  #starts: Sums[] = [];
  /** The columns that every ordinary row has filled. */
  #alwaysFilled: number[] | undefined;
  #first: { entry: Entry; sums: Sums } | undefined;
  /** Rows that are totals only if no ordinary row follows. */
  #closing: Entry[] = [];
  /** Rows that each add up since the one before. They are subtotals if a row then adds them up. */
  #chain: { rows: number[]; sums: Sums; start: Sums } = { rows: [], sums: [], start: [] };
  /** The latest of those rows. */
  #link: Entry | undefined;
  #lastLabel = '';

  add(record: Row): void {
    const entry = entryOf(record);
    const isSummary = entry.labels.length === 1 && isSummaryWord(entry.labels[0] ?? '');
    if (!isSummary) for (const held of this.#closing.splice(0)) this.#keep(held);

    if (this.#isTotal(entry, false) || (isSummary && this.#lacksCell(entry.cells))) this.#leaveOut(entry);
    else if (this.#endsChain(entry) || this.#repeatsLink(entry)) this.#leaveOutChain(entry);
    else if (isSummary || this.#isTotal(entry, true)) this.#closing.push(entry);
    else this.#keep(entry);
  }

  end(): void {
    for (const entry of this.#closing) this.#leaveOut(entry);
    if (!this.#first) return;

    // Some reports put their total first.
    const { entry, sums } = this.#first;
    const matches = matchesOf(entry.amounts, sums, this.#sums, () => ROUNDING);
    const isNamed = entry.labels.some(mentionsTotal);
    const isNameless = entry.labels.length === 0 && !isFilled(entry.cells[0]);
    const isSure = (match: Match) =>
      isNamed || (isNameless ? match.parts > 1 : match.parts > 2 && isPrecise(match));
    if (matches.some(isSure) && (isNamed || !entry.labels.some(isKey))) this.rows.push(entry.row);
  }

  #lacksCell(cells: Cell[]): boolean {
    return this.#alwaysFilled?.some((at) => !isFilled(cells[at])) ?? false;
  }

  #isTotal({ cells, amounts, labels }: Entry, isLast: boolean): boolean {
    const isNamed = labels.some(mentionsTotal);
    const slackOf = (parts: number) => ROUNDING * (isNamed ? parts + 1 : 1);
    const [count, lacksCell] = [amounts.filter((amount) => amount?.[0]).length, this.#lacksCell(cells)];

    return [[], ...this.#starts].some((start) => {
      const matches = matchesOf(amounts, start, this.#sums, slackOf);
      if (matches.length === 0 || isNamed) return matches.length > 0;

      const parts = Math.max(...matches.map((match) => match.parts));
      if (parts < 2 || matches.length * 2 < count + (lacksCell ? 0 : 1) || labels.some(isKey)) return false;

      const isLarge = matches.some(({ value }) => Math.abs(value) >= SMALL);
      const isUnlikely = matches.some(isPrecise) || (matches.length > 1 && isLarge);
      if (lacksCell) return isLast || isUnlikely || parts > 2 || labels.length === 0;
      return labels.length > 0 && parts > 2 && (isLast ? isLarge || isUnlikely : isUnlikely && parts > 3);
    });
  }

  /** Whether all of a row's numbers are sums of at least two, from `start` to `end`. */
  #addsUp({ cells, amounts, labels }: Entry, start: Sums, end: Sums): boolean {
    const matches = matchesOf(amounts, start, end, () => ROUNDING).filter(({ parts }) => parts > 1);
    const count = amounts.filter((amount) => amount?.[0]).length;
    return (
      count > 0 &&
      matches.length === count &&
      (labels.length > 0 || this.#lacksCell(cells)) &&
      !labels.some(isKey)
    );
  }

  #endsChain(entry: Entry): boolean {
    return this.#chain.start === this.#sums && this.#addsUp(entry, [], this.#chain.sums);
  }

  /** Whether a row adds up as the latest link did, and both lack a cell or have a label of their own. */
  #repeatsLink(entry: Entry): boolean {
    if (!this.#link || !this.#addsUp(entry, this.#chain.start, this.#sums)) return false;
    const label = entry.labels.join();
    const isSameLabel = label === this.#link.labels.join() && label !== this.#lastLabel;
    return isSameLabel || [entry, this.#link].every(({ cells }) => this.#lacksCell(cells));
  }

  #leaveOutChain(entry: Entry): void {
    for (const row of this.#chain.rows) this.rows.push(row);
    this.#sums = plus(
      this.#sums,
      this.#chain.sums.map(({ sum }) => [-sum[0], -sum[1]]),
    );
    this.#leaveOut(entry);
  }

  #leaveOut({ row }: Entry): void {
    this.rows.push(row);
    this.#starts = [this.#sums, ...this.#starts].slice(0, MAX_STARTS);
    this.#chain = { rows: [], sums: [], start: this.#sums };
    this.#link = undefined;
  }

  #keep(entry: Entry): void {
    const { row, cells, amounts, labels } = entry;
    const isLink = this.#addsUp(entry, this.#chain.start, this.#sums);
    this.onlyAddingUp = this.#addsUp(entry, [], this.#sums) ? row : undefined;
    if (mentionsTotal(labels[0] ?? '')) this.onlyNamed.push(row);
    // The heading of a group says nothing of what ordinary rows have.
    if (!amounts.some(Boolean)) return;

    this.#sums = plus(this.#sums, amounts);
    this.#first ??= { entry, sums: this.#sums };
    if (!isLink) {
      this.#alwaysFilled = (this.#alwaysFilled ?? [...cells.keys()]).filter((at) => isFilled(cells[at]));
      this.#lastLabel = labels.join();
      return;
    }

    this.#link = entry;
    this.#chain.rows.push(row);
    this.#chain = { ...this.#chain, sums: plus(this.#chain.sums, amounts), start: this.#sums };
  }
}
