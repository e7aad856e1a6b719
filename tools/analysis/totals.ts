/**
 * Tells totals from ordinary rows. A row that adds up is a total if a label, a formula, several columns or several
 * groups say so. If it only stands out in some lesser way, it is in doubt, and the user decides.
 */
import { type Cell, isFilled, NO_RESULT, type Row } from '../tables/table.ts';
import { type Entry, entryOf } from './entry.ts';
import { outlineOf } from './outline.ts';
import { isLarge, type Match, matchesOf, minus, plus, ROUNDING, roundingOf, type Sums } from './sums.ts';
import { isSummaryWord, mentionsTotal } from './total-words.ts';

/** How many earlier subtotals a total may reach back over, unless it covers the whole table. */
const MAX_STARTS = 30;

/** Subtotals above their groups are sought in memory, so only in tables of up to this many cells. */
const MAX_OUTLINE_CELLS = 500_000;

/** How well a row is shown to be a total. `ifLast` is weak for the last row, and nothing for any other. */
type Evidence = 'strong' | 'weak' | 'ifLast';

/** Whether a number has too many digits to be a sum by chance. */
const isPrecise = ({ value }: Match) => String(Math.abs(value)).replace(/^[0.]+|\.|0+$/g, '').length > 3;

/** Finds a table's totals. Give it the rows in order, and then call `end`. */
export class Totals {
  rows: Entry[] = [];
  /** Rows that may be totals or ordinary rows. */
  doubtful: Entry[] = [];
  /** Rows that were kept although they speak of a total. */
  readonly onlyNamed: Entry[] = [];
  /** The last total, with the columns in which the rows above do not add up to it. */
  check: { total: Entry; columns: number[]; sums: Sums } | undefined;

  #sums: Sums = [];
  /** The sums as they stood after each of the latest totals. */
  #starts: Sums[] = [];
  /** The columns that every ordinary row has filled. */
  #alwaysFilled: number[] | undefined;
  /** The first two forms of ordinary rows' dates and codes. */
  readonly #keys = new Set<string>();
  #first: { entry: Entry; sums: Sums } | undefined;
  /** Rows that are totals only if no ordinary row follows. */
  #closing: Entry[] = [];
  /** Rows that each add up since the one before. They are subtotals if a row then adds them up. */
  #chain: { rows: Entry[]; sums: Sums; start: Sums } = { rows: [], sums: [], start: [] };
  /** Whether such rows have proved to be subtotals, which speaks for any further one. */
  #hasGroups = false;
  /** Rows that add up and stand out at all, but were kept. */
  #suspects: Entry[] = [];
  /** The latest row, if it is the sum of all above. */
  #lastAddingUp: Entry | undefined;
  #doubtfulIfLast: Entry | undefined;
  #lastLabel = '';
  readonly #entries: Entry[] = [];
  #cellCount = 0;

  add(record: Row): void {
    const entry = entryOf(record);
    this.#cellCount += entry.cells.length;
    if (entry.count > 0 && this.#cellCount <= MAX_OUTLINE_CELLS) this.#entries.push(entry);

    const isSummary = entry.labels.length === 1 && isSummaryWord(entry.labels[0] ?? '');
    if (!isSummary) for (const held of this.#closing.splice(0)) this.#keep(held);

    const evidence = this.#evidenceFor(entry);
    if (evidence === 'strong' || (evidence === 'weak' && this.#hasGroups)) this.#leaveOut(entry);
    else if (this.#endsChain(entry) || this.#repeatsLink(entry, evidence)) this.#leaveOutChain(entry);
    else if (isSummary && this.#lacksCell(entry.cells)) this.#leaveOut(entry);
    else if (isSummary) this.#closing.push(entry);
    else this.#keep(entry, evidence);
  }

  end(): void {
    if (this.#doubtfulIfLast) (this.#hasGroups ? this.rows : this.doubtful).push(this.#doubtfulIfLast);
    for (const entry of this.#closing) this.#leaveOut(entry);
    if (!this.#findFirst()) this.#findOutline();

    const sure = new Set(this.rows);
    this.doubtful = this.doubtful.filter((entry) => !sure.has(entry));
  }

  /** Rows that equal the sum of their neighbours, whether or not that was enough to leave them out. */
  get addingUp(): Entry[] {
    return [...new Set([...this.doubtful, ...this.#suspects, this.#lastAddingUp ?? []].flat())];
  }

  /** Finds a total that a report has put first, with a label that says so or with none. */
  #findFirst(): boolean {
    if (!this.#first) return false;
    const { entry, sums } = this.#first;
    const isNameless = entry.labels.length === 0 && !isFilled(entry.cells[0]);
    const isTotal = matchesOf(entry.amounts, sums, this.#sums, () => ROUNDING).some(
      ({ parts }) => entry.isNamed || (isNameless && parts > 1),
    );
    if (isTotal) this.rows.push(entry);
    return isTotal;
  }

  /** Reads the table as having its subtotals above their groups, unless its own total bears out the reading so far. */
  #findOutline(): void {
    const { check } = this;
    const isBorneOut = check ? check.columns.length < check.total.count : this.#hasGroups;
    const outline = isBorneOut || this.#cellCount > MAX_OUTLINE_CELLS ? undefined : outlineOf(this.#entries);
    if (!outline) return;

    if (!outline.isSure) this.doubtful = [...new Set([...outline.totals, ...this.doubtful])];
    else {
      this.rows = [...outline.totals, ...this.rows.filter(({ count }) => count === 0)];
      this.doubtful = [];
      this.#suspects = [];
      this.#lastAddingUp = undefined;
      this.check = undefined;
    }
  }

  #lacksCell(cells: Cell[]): boolean {
    return this.#alwaysFilled?.some((at) => !isFilled(cells[at])) ?? false;
  }

  /** Whether a row has a date or code as ordinary rows do. `Q1` below months is none of theirs. */
  #hasUsualKey({ keys }: Entry): boolean {
    return keys !== '' && (this.#keys.has(keys) || this.#keys.size > 1);
  }

  #evidenceFor(entry: Entry): Evidence | undefined {
    const { cells, amounts, count, labels, isNamed, keys } = entry;
    if (entry.hasColumnSum || (isNamed && count === 0 && cells.includes(NO_RESULT))) return 'strong';
    const starts = [[], ...this.#starts];
    if (isNamed)
      return starts.some((start) => matchesOf(amounts, start, this.#sums, roundingOf).length > 0)
        ? 'strong'
        : undefined;
    if (this.#hasUsualKey(entry)) return undefined;

    const lacksCell = this.#lacksCell(cells);
    const found = [...starts, this.#chain.start].map((start): Evidence | undefined => {
      const matches = matchesOf(amounts, start, this.#sums, () => ROUNDING);
      const parts = Math.max(0, ...matches.map((match) => match.parts));
      if (parts < 2 || matches.length * 2 < count + (lacksCell ? 0 : 1)) return undefined;

      const large = matches.filter(({ value }) => isLarge(value)).length;
      if (labels.length === 0 && !lacksCell) return undefined;
      if (labels.length === 0 || (large > 1 && (lacksCell || parts > 2))) return 'strong';

      const isUnlikely = large > 0 || matches.some(isPrecise);
      if (keys !== '' && this.#keys.size === 1 && isUnlikely) return 'weak';
      if (!lacksCell && (parts < 3 || !isUnlikely)) return undefined;
      if (!lacksCell) return parts > 3 ? 'weak' : 'ifLast';
      return parts > 2 || matches.some(isPrecise) ? 'weak' : 'ifLast';
    });
    return (['strong', 'weak', 'ifLast'] as const).find((evidence) => found.includes(evidence));
  }

  /** Whether all of a row's numbers are sums of at least two, from `start` to `end`. */
  #addsUp({ cells, amounts, count, labels }: Entry, start: Sums, end: Sums): boolean {
    const matches = matchesOf(amounts, start, end, () => ROUNDING).filter(({ parts }) => parts > 1);
    return count > 0 && matches.length === count && (labels.length > 0 || this.#lacksCell(cells));
  }

  /** Whether a row adds up the chain, or is a named total of the rows without the chain. */
  #endsChain(entry: Entry): boolean {
    const { rows, sums, start } = this.#chain;
    if (rows.length === 0) return false;
    if (entry.isNamed && matchesOf(entry.amounts, sums, this.#sums, roundingOf).length > 0) return true;
    return start === this.#sums && !this.#hasUsualKey(entry) && this.#addsUp(entry, [], sums);
  }

  /** Whether a row adds up as the latest link did, and both stand out in the same way. */
  #repeatsLink(entry: Entry, evidence: Evidence | undefined): boolean {
    const link = this.#chain.rows.at(-1);
    if (!link || this.#hasUsualKey(entry) || !this.#addsUp(entry, this.#chain.start, this.#sums))
      return false;
    const label = entry.labels.join();
    const isSameLabel = label === link.labels.join() && label !== this.#lastLabel;
    const areBothWeak = evidence !== undefined && this.#suspects.at(-1) === link;
    return isSameLabel || areBothWeak || [entry, link].every(({ cells }) => this.#lacksCell(cells));
  }

  #leaveOutChain(entry: Entry): void {
    for (const link of this.#chain.rows) this.rows.push(link);
    this.#sums = minus(this.#sums, this.#chain.sums);
    this.#hasGroups = true;
    this.#leaveOut(entry);
  }

  #leaveOut(entry: Entry): void {
    this.rows.push(entry);
    if (entry.isNamed || entry.hasColumnSum) this.#checkAgainst(entry);
    this.#starts = [this.#sums, ...this.#starts].slice(0, MAX_STARTS);
    this.#chain = { rows: [], sums: [], start: this.#sums };
  }

  /** Compares a total with the kept rows. If all of them add up to it, none is in doubt. */
  #checkAgainst(total: Entry): void {
    const matchedFrom = (start: Sums) => matchesOf(total.amounts, start, this.#sums, roundingOf);
    const matched = new Set([[], ...this.#starts].flatMap(matchedFrom).map(({ column }) => column));
    const columns = total.amounts.flatMap((amount, at) => (amount && !matched.has(at) ? at : []));
    const differs = (at: number) =>
      total.amounts[at]?.[0] || Math.abs(this.#sums[at]?.sum[0] ?? 0) > ROUNDING;
    this.check = { total, columns: columns.filter(differs), sums: this.#sums };
    if (matchedFrom([]).length === 0) return;

    this.doubtful = [];
    this.#doubtfulIfLast = undefined;
    this.#suspects = [];
    this.#lastAddingUp = undefined;
  }

  #keep(entry: Entry, evidence?: Evidence): void {
    const { cells, amounts, labels, keys } = entry;
    const isLink = !this.#hasUsualKey(entry) && this.#addsUp(entry, this.#chain.start, this.#sums);
    this.#lastAddingUp = this.#addsUp(entry, [], this.#sums) ? entry : undefined;
    this.#doubtfulIfLast = evidence === 'ifLast' ? entry : undefined;
    if (evidence) this.#suspects.push(entry);
    if (evidence === 'weak') this.doubtful.push(entry);
    if (mentionsTotal(labels[0] ?? '')) this.onlyNamed.push(entry);
    // The heading of a group says nothing of what ordinary rows have.
    if (!amounts.some(Boolean)) return;

    this.#sums = plus(this.#sums, amounts);
    this.#first ??= { entry, sums: this.#sums };
    if (!isLink) {
      this.#alwaysFilled = (this.#alwaysFilled ?? [...cells.keys()]).filter((at) => isFilled(cells[at]));
      this.#lastLabel = labels.join();
      if (this.#keys.size < 2) this.#keys.add(keys);
      return;
    }

    this.#chain.rows.push(entry);
    this.#chain = { ...this.#chain, sums: plus(this.#chain.sums, amounts), start: this.#sums };
  }
}
