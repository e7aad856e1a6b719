import { copyFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { closing, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { startService } from '../../server/app/service.ts';
import { DataFolder, DESK_FILE, JOURNAL_FILE } from '../../server/settings/data-folder.ts';
import { loadSettings } from '../../server/settings/settings.ts';
import { quietLog, scratchFolder } from './scratch.ts';

/** The databases that every service has, each with the SQL that undoes what the first service wrote in it. */
const DATABASES = {
  [JOURNAL_FILE]: 'DELETE FROM probe',
  [DESK_FILE]: 'DELETE FROM outages; DELETE FROM sources',
  'backup.db': 'DELETE FROM checkpoint; DELETE FROM clock',
  'backup-products.db': 'DELETE FROM checkpoint; DELETE FROM clock',
  'insights.db': '',
};

let template: Promise<DataFolder>;

async function makeTemplate() {
  const folder = new DataFolder(mkdtempSync(join(inject('runFolder') ?? tmpdir(), 'migrated-')));
  const service = await startService(
    loadSettings({ PORT: '0', HOLDLINE_DATA_DIR: folder.path }),
    folder,
    quietLog,
  );
  await service.stop();
  for (const [name, sql] of Object.entries(DATABASES))
    closing(openDatabase(folder.file(name)), (db) => db.exec(sql));
  return folder;
}

/** A scratch data folder whose databases are migrated and empty, with a node id of its own. */
export async function migratedFolder() {
  template ??= makeTemplate();
  const [source, path] = [await template, scratchFolder()];
  for (const name of Object.keys(DATABASES)) copyFileSync(source.file(name), join(path, name));
  closing(openDatabase(join(path, JOURNAL_FILE)), (db) =>
    db.exec('UPDATE node SET id = lower(hex(randomblob(6)))'),
  );
  return path;
}
