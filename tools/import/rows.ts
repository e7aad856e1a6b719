const BATCH_SIZE = 500;

/** `row` is the line number in the file. */
export interface Skipped {
  row: number;
  reason: string;
}

export type Row<T> = Skipped | { row: number; record: T; unknownFields: string[] };

interface Saving<T> {
  noun: string;
  keyOf(id: string): string;
  tally(record: T): void;
  save(records: T[]): Promise<void>;
}

/** Streams rows into `save`, each id once. `unknownFields` names what the file has and the shape does not. */
export async function saveRows<T extends { id: string }>(
  rows: AsyncIterable<Row<T>>,
  { noun, keyOf, tally, save }: Saving<T>,
) {
  const skipped: Skipped[] = [];
  const firstRows = new Map<string, number>();
  const unknownFields = new Set<string>();
  let batch: T[] = [];

  for await (const entry of rows) {
    if ('reason' in entry) {
      skipped.push(entry);
      continue;
    }

    const { record, row } = entry;
    const firstRow = firstRows.get(keyOf(record.id));
    if (firstRow !== undefined) {
      skipped.push({ row, reason: `${noun} ${record.id} is already on row ${firstRow}` });
      continue;
    }

    firstRows.set(keyOf(record.id), row);
    tally(record);
    for (const name of entry.unknownFields) unknownFields.add(name);

    if (batch.push(record) < BATCH_SIZE) continue;
    await save(batch);
    batch = [];
  }
  await save(batch);

  return { count: firstRows.size, skipped, unknownFields: [...unknownFields] };
}
