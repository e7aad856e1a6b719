/** Writes that only their owner can read, and that survive a power cut. */

import { createWriteStream, existsSync, readdirSync } from 'node:fs';
import { mkdir, open, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import Sqlite from 'better-sqlite3';
import { closing } from '../../../fallbacks/clients/sqlite.ts';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** The names in a folder, without a new disk's `lost+found`; none if the folder does not exist. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => name !== 'lost+found') : [];
}

export async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export async function flushFolders(parent: string, names: string[]): Promise<void> {
  for (const name of namesIn(parent)) if (names.includes(name)) await flush(join(parent, name));
}

/** Copies a file and flushes it. Returns false, and writes nothing, if there is no such file. */
export async function copyFile(from: string, to: string): Promise<boolean> {
  const source = await open(from).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!source) return false;

  await mkdir(dirname(to), { recursive: true, mode: PRIVATE_FOLDER });
  await pipeline(source.createReadStream(), createWriteStream(to, { mode: PRIVATE_FILE }));
  await flush(to);
  return true;
}

/** Copies a database that may be in use, as of one moment. It blocks no writer, and leaves out deleted rows. */
export async function copyDatabase(from: string, to: string): Promise<boolean> {
  if (!existsSync(from)) return false;

  await writeFile(to, '', { mode: PRIVATE_FILE });
  closing(new Sqlite(from, { readonly: true }), (database) => database.prepare('VACUUM INTO ?').run(to));
  await flush(to);
  return true;
}
