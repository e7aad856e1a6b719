import type { Scratch } from '../tables/scratch.ts';

interface Skipped {
  /** The line of a text file, the row of a sheet, or the place in a JSON list. The first is 1. */
  row: number;
  reason: string;
}

/** A fault that skips one record but does not stop the import. Its message is the reason that is reported. */
export class Unreadable extends Error {}

/** The rows that were left out, in the file's order. There may be millions. */
export class SkippedRows implements Iterable<Skipped> {
  count = 0;

  readonly #insert;
  readonly #select;

  constructor(scratch: Scratch) {
    const database = scratch.open('skipped (row INTEGER, reason TEXT)');
    this.#insert = database.prepare<[number, string]>('INSERT INTO skipped VALUES (?, ?)');
    this.#select = database.prepare<[], Skipped>('SELECT * FROM skipped ORDER BY row');
  }

  add(row: number, reason: string): void {
    this.#insert.run(row, reason);
    this.count += 1;
  }

  /** Returns the result of `read`. If that throws `Unreadable`, skips `rows` for its reason and returns undefined. */
  attempt<T>(rows: { row: number }[], read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      for (const { row } of rows) this.add(row, error.message);
      return undefined;
    }
  }

  [Symbol.iterator]() {
    return this.#select.iterate();
  }
}
