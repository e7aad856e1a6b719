import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf } from '../../../fallbacks/cause.ts';
import { DataFolder } from '../../settings/data-folder.ts';
import { ATTACHMENTS, DATABASES, FOLDERS, isInSnapshot, SECRETS } from './contents.ts';
import { copyDatabase, copyFile, flush, flushFolders, namesIn, PRIVATE_FOLDER } from './disk.ts';
import { type Entry, entryOf, type Manifest, writeManifest } from './manifest.ts';

/** Copies a data folder, whose service may be running, into a new or empty folder. A failure leaves that empty. */
export async function takeSnapshot(dataDir: string, target: string): Promise<Manifest> {
  if (!DATABASES.some((name) => existsSync(join(dataDir, name))))
    throw new Error(`${dataDir} holds no data to back up. Set HOLDLINE_DATA_DIR to the service's folder.`);
  await reserveFolder(target);

  try {
    const createdAt = new Date().toISOString();
    const files = await copyAll(new DataFolder(dataDir).path, target);
    const manifest = await writeManifest(target, createdAt, files);
    await flush(target);
    return manifest;
  } catch (error) {
    for (const name of namesIn(target)) await rm(join(target, name), { recursive: true, force: true });
    throw error;
  }
}

async function reserveFolder(target: string): Promise<void> {
  await mkdir(target, { recursive: true, mode: PRIVATE_FOLDER }).catch((error) => {
    throw new Error(`Cannot create ${target}: ${causeOf(error)}. Name a new or empty folder.`);
  });
  const notEmpty = new Error(`${target} is not empty. Name a new or empty folder.`);
  if (namesIn(target).length > 0) throw notEmpty;

  // Of two snapshots that start together, only one can make this.
  await mkdir(join(target, ATTACHMENTS), PRIVATE_FOLDER).catch((error) => {
    throw error.code === 'EEXIST' ? notEmpty : new Error(`Cannot write to ${target}: ${causeOf(error)}.`);
  });
}

async function copyAll(dataDir: string, target: string): Promise<Entry[]> {
  const entries: Entry[] = [];

  async function copyEach(paths: string[], copy: typeof copyFile): Promise<void> {
    for (const path of paths) {
      const from = join(dataDir, path);
      const isCopied = await copy(from, join(target, path)).catch((error) => {
        throw new Error(`Cannot copy ${from}: ${causeOf(error)}. No backup was made.`);
      });
      if (isCopied) entries.push(await entryOf(target, path));
    }
  }

  await copyEach(DATABASES, copyDatabase);
  // Listed only now. A file is on disk before its message is, so the journal's copy names none that this misses.
  const inFolders = FOLDERS.flatMap((folder) =>
    namesIn(join(dataDir, folder)).map((name) => `${folder}/${name}`),
  );
  await copyEach([...SECRETS, ...inFolders.filter(isInSnapshot)], copyFile);
  await flushFolders(target, FOLDERS);
  return entries;
}
