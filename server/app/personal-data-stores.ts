import type { Logger } from 'pino';
import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { Outbox } from '../../fallbacks/outbox.ts';
import { FileStore } from '../conversations/attachments/file-store.ts';
import { Journal } from '../conversations/journal.ts';
import { Reads } from '../desk/reads.ts';
import { Accounts } from '../desk/staff/accounts.ts';
import type { PersonalDataStores } from '../operations/privacy/personal-data-stores.ts';
import { Tombstones } from '../operations/privacy/tombstones.ts';
import { type DataFolder, DESK_FILE, JOURNAL_FILE } from '../settings/data-folder.ts';
import type { Settings } from '../settings/settings.ts';
import { openInsights } from './desk.ts';
import { openBackup, ownRecordsOf, primaryNameOf } from './stores.ts';

/** Opens the stores of personal data for a command, which may run beside the service. They close with the process. */
export function openPersonalDataStores(
  settings: Settings,
  folder: DataFolder,
  log: Logger,
): PersonalDataStores {
  const database = openDatabase(folder.file(JOURNAL_FILE));
  const journal = new Journal(database);
  const desk = openDatabase(folder.file(DESK_FILE));
  // Reads refer to accounts, and a folder that no service has run on has no table of those.
  new Accounts(desk);

  return {
    folder,
    ownStores: ownRecordsOf(settings, folder),
    database,
    journal,
    outbox: new Outbox(database, log),
    files: new FileStore(database, journal, folder.file('files'), 0),
    insights: openInsights(settings, folder, journal, log),
    backup: openBackup({ name: primaryNameOf(settings) }, folder, log).copy,
    reads: new Reads(desk),
    tombstones: new Tombstones(desk),
  };
}
