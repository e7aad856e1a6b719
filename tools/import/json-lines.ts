import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { causeOf } from '../../fallbacks/cause.ts';
import { ORDER_FIELDS, type Order, orderSchema } from '../orders/order.ts';
import { problemsOf } from '../problems.ts';

const MAX_LINE_LENGTH = 1_000_000;

/** `row` is the line number in the file. */
export type Row = { row: number } & ({ order: Order; unknownFields: string[] } | { reason: string });

export async function* readJsonLines(path: string): AsyncIterable<Row> {
  const text = Readable.toWeb(createReadStream(path)).pipeThrough(
    new TextDecoderStream('utf-8', { fatal: true }),
  );
  let row = 0;

  try {
    for await (const line of createInterface({ input: Readable.fromWeb(text), crlfDelay: Infinity })) {
      row += 1;
      if (line.trim() !== '') yield { row, ...parseLine(line) };
    }
  } catch (cause) {
    throw new Error(
      `Cannot read ${path}: ${causeOf(cause)}. It should be a UTF-8 file with one order a line.`,
    );
  }
}

function parseLine(line: string) {
  if (line.length > MAX_LINE_LENGTH) return { reason: `longer than ${MAX_LINE_LENGTH} characters` };

  let json: object;
  try {
    json = JSON.parse(line.trim());
  } catch (error) {
    return { reason: `not one JSON object on one line: ${causeOf(error)}` };
  }

  const parsed = orderSchema.safeParse(json);
  if (!parsed.success) return { reason: problemsOf(parsed.error) };
  return {
    order: parsed.data,
    unknownFields: Object.keys(json).filter((name) => !ORDER_FIELDS.includes(name)),
  };
}
