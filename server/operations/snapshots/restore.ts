import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../../../fallbacks/cause.ts';
import { DataFolder, JOURNAL_FILE, LOCK_FILE } from '../../settings/data-folder.ts';
import { FOLDERS } from './contents.ts';
import { copyFile, flush, flushFolders, namesIn } from './disk.ts';
import { damaged, entryOf, type Manifest, readManifest } from './manifest.ts';
import { presumeSent } from './open-changes.ts';

/** Where files are staged: inside the data folder, which may be a volume and so cannot be renamed into place. */
const STAGE = '.restoring';

/** Fills a new or empty data folder. No file reaches its place until every one has passed its checksum. */
export async function restoreSnapshot(source: string, dataDir: string) {
  const manifest = await readManifest(source);
  const folder = new DataFolder(dataDir);
  const stage = folder.file(STAGE);
  const clearStage = () => rmSync(stage, { recursive: true, force: true });

  const unlock = folder.lock();
  try {
    if (namesIn(dataDir).some((name) => name !== LOCK_FILE && name !== STAGE))
      throw new Error(`The data folder ${dataDir} is not empty. Move it aside, or set HOLDLINE_DATA_DIR.`);

    // A restore that was killed may have left one.
    clearStage();
    await copyChecked(source, stage, manifest);
    const journal = join(stage, JOURNAL_FILE);
    // The number of changes that had not ended when the snapshot was taken.
    const openChanges = existsSync(journal) ? presumeSent(journal) : 0;

    for (const name of namesIn(stage)) renameSync(join(stage, name), folder.file(name));
    await flush(dataDir);
    return { manifest, openChanges };
  } finally {
    clearStage();
    unlock();
  }
}

async function copyChecked(source: string, stage: string, { files }: Manifest): Promise<void> {
  for (const { path, sha256 } of files) {
    const from = join(source, path);
    const isCopied = await copyFile(from, join(stage, path)).catch((error) => {
      throw new Error(`Cannot copy ${from}: ${causeOf(error)}. Nothing was restored.`);
    });
    if (!isCopied) throw damaged(source, `${path} is missing`);
    if ((await entryOf(stage, path)).sha256 !== sha256)
      throw damaged(source, `${path} does not match its checksum`);
  }
  await flushFolders(stage, FOLDERS);
}
