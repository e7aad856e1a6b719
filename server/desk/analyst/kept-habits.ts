/** Keeps what an admin said about a file's dates, numbers and totals, in a hidden file beside it. */
import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Habits } from '../../../tools/analysis/notation.ts';
import { habitsSchema } from '../../protocol/analysis.ts';

const besides = (path: string) => join(dirname(path), `.${basename(path)}.habits`);

/** The name of the upload that a hidden file belongs to; any other name stays as it is. */
export const ownerOf = (name: string) => name.replace(/^\.(.+)\.habits$/, '$1');

/** The habits kept for an upload. If they are lost, the file's questions are open again. */
export const habitsOf = (path: string): Promise<Habits> =>
  readFile(besides(path), 'utf8')
    .then((json) => habitsSchema.parse(JSON.parse(json)))
    .catch(() => ({}));

/** Replaces the habits kept for an upload. With none, nothing is kept. */
export function keepHabits(path: string, habits: Habits): Promise<void> {
  if (!Object.values(habits).some(Boolean)) return rm(besides(path), { force: true });
  return writeFile(besides(path), JSON.stringify(habits), { mode: 0o600, flush: true });
}
