import { readFileSync, statSync } from 'node:fs';
import { causeOf } from '../../fallbacks/cause.ts';

/** The size limit of a file of settings, a workflow or a mapping. */
export const MAX_SETTINGS_MB = 1;

/** Reads a UTF-8 file, with every kind of line end as a line feed. */
export function readText(path: string, maxMb = Number.POSITIVE_INFINITY): string {
  try {
    if (statSync(path).size <= maxMb * 2 ** 20)
      return new TextDecoder('utf-8', { fatal: true })
        .decode(readFileSync(path))
        .replace(/\r\n?|\u0085/g, '\n');
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${causeOf(cause)}. It should be a UTF-8 text file.`);
  }
  throw new Error(
    `Cannot read ${path}: it is over the limit of ${maxMb} MB. Check that it is the right file.`,
  );
}
