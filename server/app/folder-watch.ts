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

/** Refuses every write once an open database's file has been deleted or replaced, and writes that database back. */
export class FolderWatch {
  readonly #parts: Parts;
  readonly #databases: WatchedDatabase[];
  readonly #reported = new Set<WatchedDatabase>();
  readonly #putBack = new Set<WatchedDatabase>();
  readonly #timer = setInterval(() => this.#look(), LOOK_EVERY_MS).unref();
  #lockTrouble: string | undefined;
  #writeTrouble: string | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#databases = parts.databases.map((database) => new WatchedDatabase(database));
    this.#probe();
  }

  /** Why writes are refused, if a database's file has been lost. */
  trouble(): string | undefined {
    const loss = this.#databases.map((database) => database.loss()).find(Boolean);
    return loss && `Nothing can be saved until Holdline is restarted: ${loss}.`;
  }

  readonly checkFiles = (): void => {
    const trouble = this.trouble();
    if (trouble) throw new Refused('unavailable', trouble);
  };

  /** Throws while messages cannot be accepted. */
  readonly checkReady = (): void => {
    this.#look();
    this.checkFiles();
    const trouble = this.#probe();
    if (trouble) throw new Refused('unavailable', `journal.db cannot be written: ${trouble}.`);
  };

  /** Stops watching. Call it before the databases close: it is the last chance to write one back. */
  stop(): void {
    clearInterval(this.#timer);
    this.#look(true);
  }

  #look(isLast = false): void {
    const { onLoss, log } = this.#parts;
    const isOurs = this.#keepLock();

    for (const database of this.#databases) {
      const cause = database.loss();
      const isNews = !this.#reported.has(database);
      if (!cause || this.#putBack.has(database) || !(isNews || isLast)) continue;

      if (isNews) {
        this.#reported.add(database);
        log.error({ path: database.path, cause }, 'a database is gone; refusing all writes until a restart');
        onLoss();
      }
      if (isOurs) this.#rescue(database);
    }
  }

  #rescue(database: WatchedDatabase): void {
    const { log } = this.#parts;
    try {
      database.putBack();
      this.#putBack.add(database);
      log.error(
        { path: database.path },
        'the database has been put back with all that it held. Restart Holdline',
      );
    } catch (error) {
      log.error(
        { path: database.path, cause: causeOf(error) },
        'cannot put the database back. Restore a backup',
      );
    }
  }

  #keepLock(): boolean {
    const { folder, log } = this.#parts;
    try {
      if (folder.renewLock()) log.warn('service.lock was deleted or replaced, and has been taken again');
      this.#lockTrouble = undefined;
    } catch (error) {
      const cause = causeOf(error);
      if (cause !== this.#lockTrouble) log.error({ cause }, 'service.lock is gone; still trying to take it');
      this.#lockTrouble = cause;
    }
    return this.#lockTrouble === undefined;
  }

  /** Why the journal cannot be written, if it cannot. */
  #probe(): string | undefined {
    const { journal, log } = this.#parts;
    const before = this.#writeTrouble;
    try {
      journal.checkWritable();
      this.#writeTrouble = undefined;
      if (before) log.info('journal.db can be written again');
    } catch (error) {
      const cause = causeOf(error);
      this.#writeTrouble = cause;
      if (cause !== before) log.error({ cause }, 'journal.db cannot be written, so messages are refused');
    }
    return this.#writeTrouble;
  }
}
