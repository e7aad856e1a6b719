import { MAX_QUOTED_LENGTH } from '../tables/quoted.ts';

/** The most unused names, and the most warnings, that a report lists. */
const MAX_LISTED = 100;

/** The most rows whose figures are given for one kind of warning. Further rows are only counted. */
const MAX_EXAMPLES = 10;

/** An import's report of how it understood its file. */
export class Findings {
  readonly formats = new Set<string>();
  /** For each field, the titles of the columns that it came from. */
  readonly columns = new Map<string, string>();
  readonly unused = new Set<string>();
  /** The unused columns of a known platform's export, which has many that no order needs. */
  readonly surplus = new Set<string>();
  /** How dates, times and numbers were read, and why. */
  readonly conventions = new Set<string>();

  readonly #warnings = new Map<string, { firstRow: number; count: number }>();
  readonly #examples = new Map<string, number>();

  addUnused(name: string): void {
    if (this.unused.size < MAX_LISTED) this.unused.add(name.slice(0, MAX_QUOTED_LENGTH));
  }

  /** Warns of something that was imported, but perhaps not as the shop expects. A repeat is only counted. */
  warn(row: number, text: string): void {
    const isListed = this.#warnings.size < MAX_LISTED || this.#warnings.has(text);
    const topic = isListed ? text : 'There is more to warn of than can be listed.';
    const { firstRow = row, count = 0 } = this.#warnings.get(topic) ?? {};
    this.#warnings.set(topic, { firstRow: Math.min(firstRow, row), count: count + 1 });
  }

  /** Warns with the row's own figures, unless so many rows have that warning that they would crowd out others. */
  warnWith(row: number, text: string, figures: string): void {
    const count = (this.#examples.get(text) ?? 0) + 1;
    this.#examples.set(text, count);
    this.warn(row, count > MAX_EXAMPLES ? `${text}.` : `${text}: ${figures}.`);
  }

  warnings(): string[] {
    return [...this.#warnings].map(
      ([text, { firstRow, count }]) => `Row ${firstRow}${count > 1 ? ` and ${count - 1} more` : ''}: ${text}`,
    );
  }
}
