import type { Job } from './job.ts';

const MAX_ROWS_WITH_ONE_KEY = 10_000;
const TOO_MANY_ROWS = `more than ${MAX_ROWS_WITH_ONE_KEY} rows have this number`;

export interface AtRow<Content> {
  row: number;
  content: Content;
}

export type Group<Content> = [AtRow<Content>, ...AtRow<Content>[]];

/**
 * Holds rows on disk until the whole file has been read. That groups the rows of one order however the file is
 * sorted, and lets a late row decide how an early one's dates and numbers are read.
 */
export function rowGroups<Content>(job: Job) {
  let count = 0;
  const database = job.scratch.open('rows (key TEXT, row INTEGER, json TEXT)');
  const insert = database.prepare<[string, number, string]>('INSERT INTO rows VALUES (?, ?, ?)');
  const select = database.prepare<[], { key: string; row: number; json: string }>(
    'SELECT * FROM rows ORDER BY key, row',
  );

  function* groups(): Iterable<AtRow<Content>[]> {
    let current = { key: '', size: 0, group: [] as AtRow<Content>[] };

    for (const { key, row, json } of select.iterate()) {
      if (key !== current.key) {
        yield current.group;
        current = { key, size: 0, group: [] };
      }
      current.group.push({ row, content: JSON.parse(json) });
      current.size += 1;
      if (current.size > MAX_ROWS_WITH_ONE_KEY)
        for (const member of current.group.splice(0)) job.skipped.add(member.row, TOO_MANY_ROWS);
    }
    yield current.group;
  }

  return {
    add(key: string, row: number, content: Content): void {
      insert.run(key, row, JSON.stringify(content));
      count += 1;
      job.options.onProgress?.('rows read', count);
    },

    /** Makes one record of the rows under each key. `assemble` returns undefined if it has skipped them all. */
    *records<T extends object>(assemble: (group: Group<Content>) => T | undefined): Iterable<T> {
      for (const [first, ...others] of groups()) {
        const record = first && assemble([first, ...others]);
        if (!record) continue;
        job.firstRows.set(record, first.row);
        yield record;
      }
    },
  };
}

/** For rows that are each a whole record: returns the first readable one, and skips the later ones as repeats. */
export function firstReadable<Content, T extends { id: string }>(
  group: AtRow<Content>[],
  { skipped }: Job,
  noun: string,
  read: (candidate: AtRow<Content>) => T,
): T | undefined {
  for (const [index, candidate] of group.entries()) {
    const record = skipped.attempt([candidate], () => read(candidate));
    if (!record) continue;

    for (const { row } of group.slice(index + 1))
      skipped.add(row, `${noun} ${record.id} is already on row ${candidate.row}`);
    return record;
  }
  return undefined;
}
