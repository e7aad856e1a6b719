import { readFileSync } from 'node:fs';
import { causeOf } from '../../fallbacks/cause.ts';

export function readText(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    throw new Error(`Cannot read ${path}: ${causeOf(cause)}. It should be a UTF-8 text file.`);
  }
}
