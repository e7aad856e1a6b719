import { readFileSync, statSync } from 'node:fs';
import { causeOf } from '../../fallbacks/cause.ts';
import { decode } from '../../tools/decode.ts';

/** The size limit of a file of settings, a workflow or a mapping. */
export const MAX_SETTINGS_MB = 1;

/** Reads a text file, with every kind of line end as a line feed. */
export function readText(path: string, maxMb = Number.POSITIVE_INFINITY): string {
  const refusal = (cause: string) => new Error(`Cannot read ${path}: ${cause}.`);
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= maxMb * 2 ** 20) bytes = readFileSync(path);
  } catch (cause) {
    throw refusal(`${causeOf(cause)}. It should be a text file`);
  }
  if (!bytes) throw refusal(`it is over the limit of ${maxMb} MB. Check that it is the right file`);

  const text = decode(bytes).replace(/\r\n?|\u0085/g, '\n');
  const spoiltAt = bytes.includes('\ufffd') ? -1 : text.indexOf('\ufffd');
  if (spoiltAt < 0) return text;
  throw refusal(
    `line ${text.slice(0, spoiltAt).split('\n').length} has bytes that are no text. Save it as UTF-8`,
  );
}
