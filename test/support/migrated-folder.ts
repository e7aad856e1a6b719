import { copyFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { closing, openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { lazy } from '../../fallbacks/lazy.ts';
import { startService } from '../../server/app/service.ts';
import { DataFolder, DESK_FILE, JOURNAL_FILE } from '../../server/settings/data-folder.ts';
import { packagePath } from '../../server/settings/package-path.ts';
import { loadSettings } from '../../server/settings/settings.ts';
import { Knowledge } from '../../tools/knowledge/knowledge.ts';
import { quietLog, scratchFolder } from './scratch.ts';

/** The databases that every service has, each with the SQL that undoes what the first service wrote in it. */
const DATABASES = {
  [JOURNAL_FILE]: 'DELETE FROM probe',
  [DESK_FILE]: 'DELETE FROM outages; DELETE FROM sources; DELETE FROM runs',
  'backup.db': 'DELETE FROM checkpoint; DELETE FROM clock',
  'backup-products.db': 'DELETE FROM checkpoint; DELETE FROM clock',
  'insights.db': '',
};

const EXAMPLE_ARTICLES = packagePath('examples/knowledge');

/** The index of a service whose folder is not locked, as is the case in a worker. */
const INDEX = 'knowledge-for-commands.db';

const templateFolder = () => new DataFolder(mkdtempSync(join(inject('runFolder') ?? tmpdir(), 'migrated-')));

const template = lazy(async () => {
  const folder = templateFolder();
  const service = await startService(
    loadSettings({ PORT: '0', HOLDLINE_DATA_DIR: folder.path }),
    folder,
    quietLog,
  );
  await service.stop();
  for (const [name, sql] of Object.entries(DATABASES))
    closing(openDatabase(folder.file(name)), (db) => db.exec(sql));
  return folder;
});

const exampleIndex = lazy(async () => {
  const databasePath = templateFolder().file(INDEX);
  const knowledge = new Knowledge({ folder: EXAMPLE_ARTICLES, databasePath, log: quietLog });
  await knowledge.sync();
  await knowledge.close();
  return databasePath;
});

/** A scratch data folder whose databases are migrated and empty, with a node id of its own. */
export async function migratedFolder() {
  const [source, path] = [await template(), scratchFolder()];
  for (const name of Object.keys(DATABASES)) copyFileSync(source.file(name), join(path, name));
  closing(openDatabase(join(path, JOURNAL_FILE)), (db) =>
    db.exec('UPDATE node SET id = lower(hex(randomblob(6)))'),
  );
  return path;
}

/** Gives the data folder of a service in this process an index that is migrated, and holds the example articles if it has those. */
export async function copyIndex(folder, knowledgeDir) {
  const source = knowledgeDir === EXAMPLE_ARTICLES ? await exampleIndex() : (await template()).file(INDEX);
  copyFileSync(source, folder.file(INDEX));
}
