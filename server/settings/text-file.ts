import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { causeOf } from '../../fallbacks/cause.ts';
import { encodingOf, strictDecoder } from '../../tools/decode.ts';

/** The size limit of a file of settings, a workflow or a mapping. */
export const MAX_SETTINGS_MB = 1;

const firstLineNotUtf8 = (bytes: Buffer) =>
  bytes
    .toString('latin1')
    .split(/\r\n?|\n/)
    .findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))) + 1;

/**
 * Reads a text file, with every kind of line end as a line feed. It must be Unicode, since a wrong guess would spoil a
 * password or a sentence unseen.
 */
export function readText(path: string, maxMb = Number.POSITIVE_INFINITY): string {
  const refusal = (cause: string) => new Error(`Cannot read ${path}: ${cause}.`);
  let bytes: Buffer | undefined;
  try {
    if (statSync(path).size <= maxMb * 2 ** 20) bytes = readFileSync(path);
  } catch (cause) {
    throw refusal(`${causeOf(cause)}. It should be a text file`);
  }
  if (!bytes) throw refusal(`it is over the limit of ${maxMb} MB. Check that it is the right file`);

  const encoding = encodingOf(bytes);
  const misfit = () => {
    const place = encoding.name.startsWith('utf-16') ? 'it' : `line ${firstLineNotUtf8(bytes)}`;
    return refusal(`${place} has bytes that are no text in Unicode. Save it as UTF-8`);
  };
  if (encoding.isGuess) throw misfit();
  return strictDecoder(encoding, misfit)(bytes).replace(/\r\n?|\u0085/g, '\n');
}
