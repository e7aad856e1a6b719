import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Database } from '../../fallbacks/clients/sqlite.ts';
import { HeldDatabase } from '../../fallbacks/held-database.ts';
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
  readonly #held: HeldDatabase[];
  readonly #reported = new Set<HeldDatabase>();
  readonly #putBack = new Set<HeldDatabase>();
  readonly #timer = setInterval(() => this.#look(), LOOK_EVERY_MS).unref();
  #lockTrouble: string | undefined;
  #writeTrouble: string | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#held = parts.databases.map((database) => new HeldDatabase(database));
    this.#probe();
  }

  /** Why writes are refused, if a database's file has been lost. */
  trouble(): string | undefined {
    const loss = this.#held.map((held) => held.loss()).find(Boolean);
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

    for (const held of this.#held) {
      const cause = held.loss();
      const isNews = !this.#reported.has(held);
      if (!cause || this.#putBack.has(held) || !(isNews || isLast)) continue;

      if (isNews) {
        this.#reported.add(held);
        log.error({ path: held.path, cause }, 'a database is gone; refusing all writes until a restart');
        onLoss();
      }
      if (isOurs) this.#rescue(held);
    }
  }

  #rescue(held: HeldDatabase): void {
    const { log } = this.#parts;
    try {
      held.putBack();
      this.#putBack.add(held);
      log.error(
        { path: held.path },
        'the database has been put back with all that it held. Restart Holdline',
      );
    } catch (error) {
      log.error({ path: held.path, cause: causeOf(error) }, 'cannot put the database back. Restore a backup');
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
