import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Document } from '../documents/document.ts';
import { parseDocument } from '../documents/read-document.ts';
import type { Listed } from './list-files.ts';
import { passagesOf, titleFromName } from './passage.ts';
import type { Shelf } from './shelf.ts';
import type { Store } from './store.ts';

export interface Unreadable {
  file: string;
  cause: string;
}

interface IndexerOptions {
  shelf: Shelf;
  store: Store;
  log: Logger;
  onChange(): void;
}

/** Makes the store agree with the shelf. */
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
      const document = await this.#read(listed);
      if (signal.aborted) return;

      // The old text of a file that no longer reads is dropped too: it may be a policy that was withdrawn.
      const { file } = listed;
      if (document) store.replace(listed, document.title ?? titleFromName(file), passagesOf(document, file));
      else store.remove(file);
    }
    for (const file of gone) {
      store.remove(file);
      this.#failures.delete(file);
    }

    onChange();
    log.info({ changed: changed.length, removed: gone.length }, 'the help articles are up to date');
  }

  async #list(): Promise<Listed[] | undefined> {
    const { shelf, log } = this.#options;
    const { folder } = shelf;
    try {
      const listing = await shelf.current();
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

  async #read({ file, stamp, cause }: Listed): Promise<Document | undefined> {
    const { shelf, log } = this.#options;
    try {
      if (cause) throw new Error(cause);
      const document = await parseDocument(file, await shelf.read(file));
      this.#failures.delete(file);
      return document;
    } catch (error) {
      this.#failures.set(file, { stamp, cause: causeOf(error) });
      log.warn({ file, cause: causeOf(error) }, 'cannot read a help article');
      return undefined;
    }
  }
}
