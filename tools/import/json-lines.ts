import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { z } from 'zod';
import { causeOf } from '../../fallbacks/cause.ts';
import { problemsOf } from '../problems.ts';
import type { Row } from './rows.ts';

const MAX_LINE_LENGTH = 1_000_000;

export async function* readJsonLines<T>(
  path: string,
  schema: z.ZodType<T>,
  fields: string[],
): AsyncIterable<Row<T>> {
  const text = Readable.toWeb(createReadStream(path)).pipeThrough(
    new TextDecoderStream('utf-8', { fatal: true }),
  );
  let row = 0;

  try {
    for await (const line of createInterface({ input: Readable.fromWeb(text), crlfDelay: Infinity })) {
      row += 1;
      if (line.trim() !== '') yield { row, ...parseLine(line, schema, fields) };
    }
  } catch (cause) {
    throw new Error(
      `Cannot read ${path}: ${causeOf(cause)}. It should be a UTF-8 file with one record a line.`,
    );
  }
}

function parseLine<T>(line: string, schema: z.ZodType<T>, fields: string[]) {
  if (line.length > MAX_LINE_LENGTH) return { reason: `longer than ${MAX_LINE_LENGTH} characters` };

  let json: object;
  try {
    json = JSON.parse(line.trim());
  } catch (error) {
    return { reason: `not one JSON object on one line: ${causeOf(error)}` };
  }

  const parsed = schema.safeParse(json);
  if (!parsed.success) return { reason: problemsOf(parsed.error) };
  return {
    record: parsed.data,
    unknownFields: Object.keys(json).flatMap((name) =>
      fields.includes(name) ? droppedFrom(Object(json)[name], Object(parsed.data)[name], name) : name,
    ),
  };
}

/** The paths of the fields inside a value that parsing has dropped, such as `variants.size`. */
function droppedFrom(given: unknown, kept: unknown, path: string): string[] {
  if (typeof given !== 'object' || given === null || typeof kept !== 'object' || kept === null) return [];

  return Object.entries(given).flatMap(([name, value]) => {
    const inner = Array.isArray(given) ? path : `${path}.${name}`;
    if (name in kept) return droppedFrom(value, Object(kept)[name], inner);
    return value === null || value === '' ? [] : inner;
  });
}
