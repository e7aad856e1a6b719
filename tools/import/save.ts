import type { Job } from './job.ts';

/** Records per batch: few enough that a running service never waits long to write. */
const BATCH_SIZE = 1_000;

export type Save<T> = (records: T[]) => Promise<void>;

/** Saves the records in batches, and returns their number. */
export async function saveInBatches<T>(
  records: Iterable<T>,
  { options }: Job,
  save: Save<T>,
): Promise<number> {
  let count = 0;
  let batch: T[] = [];

  for (const record of records) {
    count += 1;
    options.onProgress?.('checked', count);
    if (batch.push(record) < BATCH_SIZE) continue;
    await save(batch);
    batch = [];
  }
  if (batch.length > 0) await save(batch);
  return count;
}
