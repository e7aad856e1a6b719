import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import { WatchedDatabase } from '../../fallbacks/watched-database.ts';
import type { Journal } from '../conversations/journal.ts';
import { Refused } from '../protocol/refusal.ts';
import type { DataFolder } from '../settings/data-folder.ts';

const LOOK_EVERY_MS = 250;

interface Parts {
  folder: DataFolder;
  /** The databases to watch: those that cannot be rebuilt. */
  databases: Database[];
  journal: Journal;
  /** Called when a database is lost, to stop all outside effects, since no record of them would last. */
  onLoss(): void;
  log: Logger;
}

export type FolderWatch = ReturnType<typeof watchFolder>;

/** Refuses every write once an open database's file has been deleted or replaced, and writes that database back. */
export function watchFolder({ onLoss, log, folder, journal, databases }: Parts) {
  const reported = new Set<WatchedDatabase>();
  const putBack = new Set<WatchedDatabase>();
  const timer = setInterval(() => look(), LOOK_EVERY_MS).unref();
  let lockTrouble: string | undefined;
  let writeTrouble: string | undefined;
  const watched = databases.map((database) => new WatchedDatabase(database));
  probe();

  /** Why writes are refused, if a database's file has been lost. */
  function trouble(): string | undefined {
    const loss = watched.map((database) => database.loss()).find(Boolean);
    return loss && `Nothing can be saved until Holdline is restarted: ${loss}.`;
  }

  function checkFiles(): void {
    const cause = trouble();
    if (cause) throw new Refused('unavailable', cause);
  }

  function look(isLast = false): void {
    const isOurs = keepLock();

    for (const database of watched) {
      const cause = database.loss();
      const isNews = !reported.has(database);
      if (!cause || putBack.has(database) || !(isNews || isLast)) continue;

      if (isNews) {
        reported.add(database);
        log.error({ path: database.path, cause }, 'a database is gone; refusing all writes until a restart');
        onLoss();
      }
      if (isOurs) rescue(database);
    }
  }

  function rescue(database: WatchedDatabase): void {
    const { path } = database;
    try {
      database.putBack();
      putBack.add(database);
      log.error({ path }, 'the database has been put back with all that it held. Restart Holdline');
    } catch (error) {
      log.error({ path, cause: causeOf(error) }, 'cannot put the database back. Restore a backup');
    }
  }

  function keepLock(): boolean {
    try {
      if (folder.renewLock()) log.warn('service.lock was deleted or replaced, and has been taken again');
      lockTrouble = undefined;
    } catch (error) {
      const cause = causeOf(error);
      if (cause !== lockTrouble) log.error({ cause }, 'service.lock is gone; still trying to take it');
      lockTrouble = cause;
    }
    return lockTrouble === undefined;
  }

  /** Why the journal cannot be written, if it cannot. */
  function probe(): string | undefined {
    const before = writeTrouble;
    try {
      journal.checkWritable();
      writeTrouble = undefined;
      if (before) log.info('journal.db can be written again');
    } catch (error) {
      const cause = causeOf(error);
      writeTrouble = cause;
      if (cause !== before) log.error({ cause }, 'journal.db cannot be written, so messages are refused');
    }
    return writeTrouble;
  }

  return {
    trouble,
    checkFiles,

    /** Throws while messages cannot be accepted. */
    checkReady(): void {
      look();
      checkFiles();
      const cause = probe();
      if (cause) throw new Refused('unavailable', `journal.db cannot be written: ${cause}.`);
    },

    /** Stops watching. Call it before the databases close: it is the last chance to write one back. */
    stop(): void {
      clearInterval(timer);
      look(true);
    },
  };
}
