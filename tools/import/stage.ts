import type { Job } from './job.ts';

const MAX_ROWS_WITH_ONE_KEY = 10_000;
const CROWDED = `more than ${MAX_ROWS_WITH_ONE_KEY} rows have this number`;

export interface Staged<Content> {
  row: number;
  content: Content;
}

export type Group<Content> = [Staged<Content>, ...Staged<Content>[]];

/**
 * Where rows wait until the whole file has been read. That brings the rows of one order together however
 * the file is sorted, and lets its last row settle how its first is to be read.
 */
export class Stage<Content> {
  readonly #job: Job;
  readonly #insert;
  readonly #select;
  #count = 0;

  constructor(job: Job) {
    const database = job.scratch.open('staged (key TEXT, row INTEGER, json TEXT)');
    this.#job = job;
    this.#insert = database.prepare<[string, number, string]>('INSERT INTO staged VALUES (?, ?, ?)');
    this.#select = database.prepare<[], { key: string; row: number; json: string }>(
      'SELECT * FROM staged ORDER BY key, row',
    );
  }

  add(key: string, row: number, content: Content): void {
    this.#insert.run(key, row, JSON.stringify(content));
    this.#count += 1;
    this.#job.options.onProgress?.('rows read', this.#count);
  }

  /** Makes a record of the rows under each key. `assemble` gives nothing if it has skipped them all. */
  *records<T extends object>(assemble: (group: Group<Content>) => T | undefined): Iterable<T> {
    for (const [first, ...others] of this.#groups()) {
      const record = first && assemble([first, ...others]);
      if (!record) continue;
      this.#job.firstRows.set(record, first.row);
      yield record;
    }
  }

  *#groups(): Iterable<Staged<Content>[]> {
    let current = { key: '', size: 0, group: [] as Staged<Content>[] };

    for (const { key, row, json } of this.#select.iterate()) {
      if (key !== current.key) {
        yield current.group;
        current = { key, size: 0, group: [] };
      }
      current.group.push({ row, content: JSON.parse(json) });
      current.size += 1;
      if (current.size > MAX_ROWS_WITH_ONE_KEY)
        for (const crowded of current.group.splice(0)) this.#job.skipped.add(crowded.row, CROWDED);
    }
    yield current.group;
  }
}

/** Where each row is a whole record, the first that can be read counts and the rest are repeats. */
export function firstReadable<Content, T extends { id: string }>(
  group: Staged<Content>[],
  { skipped }: Job,
  noun: string,
  read: (staged: Staged<Content>) => T,
): T | undefined {
  for (const [index, staged] of group.entries()) {
    const record = skipped.attempt([staged], () => read(staged));
    if (!record) continue;

    for (const { row } of group.slice(index + 1))
      skipped.add(row, `${noun} ${record.id} is already on row ${staged.row}`);
    return record;
  }
  return undefined;
}
