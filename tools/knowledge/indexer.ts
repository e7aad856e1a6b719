import { join } from 'node:path';
import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import { readDocument } from '../documents/read-document.ts';
import { type Listed, listFiles } from './list-files.ts';
import { type Passage, passagesOf } from './passage.ts';
import type { Store } from './store.ts';

export interface Unreadable {
  file: string;
  cause: string;
}

interface IndexerOptions {
  folder: string | undefined;
  store: Store;
  log: Logger;
  onChange(): void;
}

/** Makes the store agree with the folder. */
export class Indexer {
  readonly #options: IndexerOptions;
  // Not stored, so that a restart tries each file again and names it in the new log.
  readonly #failures = new Map<string, { stamp: string; cause: string }>();
  #folderTrouble: string | undefined;

  constructor(options: IndexerOptions) {
    this.#options = options;
  }

  get unreadable(): Unreadable[] {
    const files = Array.from(this.#failures, ([file, { cause }]) => ({ file, cause }));
    return this.#folderTrouble ? [{ file: '.', cause: this.#folderTrouble }, ...files] : files;
  }

  /** Rejects only when the store fails. Calls must not overlap. */
  async pass(signal: AbortSignal): Promise<void> {
    const { store, log, onChange } = this.#options;
    const listing = await this.#list();
    if (!listing || signal.aborted) return;

    const stamps = store.stamps();
    const present = new Set(listing.map(({ file }) => file));
    const gone = [...stamps.keys(), ...this.#failures.keys()].filter((file) => !present.has(file));
    const changed = listing.filter(
      ({ file, stamp }) => stamp !== (this.#failures.get(file)?.stamp ?? stamps.get(file)),
    );
    if (gone.length + changed.length === 0) return;

    for (const listed of changed) {
      const passages = await this.#read(listed);
      if (signal.aborted) return;

      // The old text of a file that no longer reads is dropped too: it may be a policy that was withdrawn.
      if (passages) store.replace(listed.file, listed.stamp, passages);
      else store.remove(listed.file);
    }
    for (const file of gone) {
      store.remove(file);
      this.#failures.delete(file);
    }

    onChange();
    log.info({ changed: changed.length, removed: gone.length }, 'the help articles are up to date');
  }

  async #list(): Promise<Listed[] | undefined> {
    const { folder, log } = this.#options;
    try {
      const listing = folder ? await listFiles(folder) : [];
      if (this.#folderTrouble) log.info({ folder }, 'the knowledge folder can be read again');
      this.#folderTrouble = undefined;
      return listing;
    } catch (error) {
      const cause = causeOf(error);
      if (!this.#folderTrouble)
        log.warn({ folder, cause }, 'cannot read the knowledge folder; keeping its articles');
      this.#folderTrouble = cause;
      return undefined;
    }
  }

  async #read({ file, stamp, cause }: Listed): Promise<Passage[] | undefined> {
    const { folder = '', log } = this.#options;
    try {
      if (cause) throw new Error(cause);
      const passages = passagesOf(await readDocument(join(folder, file)), file);
      this.#failures.delete(file);
      return passages;
    } catch (error) {
      this.#failures.set(file, { stamp, cause: causeOf(error) });
      log.warn({ file, cause: causeOf(error) }, 'cannot read a help article');
      return undefined;
    }
  }
}
