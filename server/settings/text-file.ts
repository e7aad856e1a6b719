import { readFileSync, statSync } from 'node:fs';
import { causeOf } from '../../fallbacks/cause.ts';

/** Of a file of settings, a workflow or a mapping. */
export const MAX_SETTINGS_MB = 1;

/** Every line of it ends in a line feed, whichever system saved it. */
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
