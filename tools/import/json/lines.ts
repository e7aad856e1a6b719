import { causeOf } from '../../../fallbacks/cause.ts';
import { isTooDeep, TOO_DEEP } from '../../../fallbacks/json.ts';
import { MAX_RECORD_LENGTH, textOf } from '../../tables/file.ts';
import type { Job } from '../job.ts';

export type JsonObject = Record<string, unknown>;

export interface JsonRow {
  row: number;
  record: JsonObject;
}

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Splits text into lines. Unlike `readline`, it keeps only enough of an endless line to show that it is too long. */
async function* linesOf(chunks: AsyncIterable<string>): AsyncIterable<string> {
  let open = '';
  let endedInReturn = false;

  for await (const chunk of chunks) {
    const [first = '', ...others] = (endedInReturn ? chunk.replace(/^\n/, '') : chunk).split(/\r\n?|\n/);
    endedInReturn = chunk.endsWith('\r');
    if (open.length <= MAX_RECORD_LENGTH) open += first;

    for (const next of others) {
      yield open;
      open = next;
    }
  }
  yield open;
}

function parseLine(line: string): JsonObject | string {
  if (line.length > MAX_RECORD_LENGTH) return `longer than ${MAX_RECORD_LENGTH} characters`;
  try {
    const value: unknown = JSON.parse(line.trim());
    if (!isJsonObject(value)) return 'not a JSON object';
    return isTooDeep(value) ? TOO_DEEP : value;
  } catch (error) {
    return `not one JSON object on one line: ${causeOf(error)}`;
  }
}

/** The records of a JSON Lines file. A line that is not a JSON object is skipped. */
export async function* readJsonLines(job: Job): AsyncIterable<JsonRow> {
  let row = 0;
  for await (const line of linesOf(textOf(job.file))) {
    row += 1;
    if (line.trim() === '') continue;

    const parsed = parseLine(line);
    if (typeof parsed === 'string') job.skipped.add(row, parsed);
    else yield { row, record: parsed };
  }
}
