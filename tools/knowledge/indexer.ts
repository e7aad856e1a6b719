import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import { WorkFailed } from '../../fallbacks/worker-thread.ts';
import type { ArticleOverlay } from './article-overlay.ts';
import { readInBackground, writeIndex } from './background.ts';
import { DRAFT_MARK } from './documents/document.ts';
import type { Listed } from './list-files.ts';
import type { Store } from './store.ts';

export interface Unreadable {
  file: string;
  cause: string;
}

const isDraft = (cause: string) => cause.endsWith(DRAFT_MARK);

interface IndexerOptions {
  overlay: ArticleOverlay;
  store: Store;
  log: Logger;
  onChange(): void;
}

/** Keeps the index in step with the articles. */
export class Indexer {
  readonly #options: IndexerOptions;
  // Not stored, so that a restart tries each file again and names it in the new log.
  readonly #failures = new Map<string, { stamp: string; cause: string }>();
  #folderTrouble: string | undefined;

  constructor(options: IndexerOptions) {
    this.#options = options;
  }

  get unreadable(): Unreadable[] {
    const files = this.#unserved().filter(({ cause }) => !isDraft(cause));
    return this.#folderTrouble ? [{ file: '.', cause: this.#folderTrouble }, ...files] : files;
  }

  /** The files that are kept from customers on purpose, which is no fault. */
  get drafts(): Unreadable[] {
    return this.#unserved().filter(({ cause }) => isDraft(cause));
  }

  #unserved(): Unreadable[] {
    return Array.from(this.#failures, ([file, { cause }]) => ({ file, cause }));
  }

  /** Updates the index. Rejects only when the store or its thread fails. Calls must not overlap. */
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

    const path = store.database.name;
    for (const listed of changed) {
      const json = await this.#read(listed, signal);
      if (signal.aborted) return;

      // The old text of a file that no longer reads is dropped too: it may be a policy that was withdrawn.
      if (json) await writeIndex('replaceFile', { path, listed, json });
      else if (stamps.has(listed.file)) await writeIndex('removeFiles', { path, files: [listed.file] });
    }
    if (gone.length > 0) await writeIndex('removeFiles', { path, files: gone });
    for (const file of gone) this.#failures.delete(file);

    const read = new Set(changed.map(({ file }) => file));
    for (const part of store.leftOut())
      if (read.has(part.file)) log.warn(part, 'part of a file of help articles is left out');
    for (const guess of store.guessed())
      if (read.has(guess.file)) log.warn(guess, 'the encoding of a help article is a guess');

    onChange();
    log.info({ changed: changed.length, removed: gone.length }, 'the help articles are up to date');
  }

  async #list(): Promise<Listed[] | undefined> {
    const { overlay, log } = this.#options;
    const { folder } = overlay;
    try {
      const listing = await overlay.current();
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

  /** The article as JSON, or undefined if the file is at fault or `signal` has fired. */
  async #read({ file, stamp, cause }: Listed, signal: AbortSignal): Promise<string | undefined> {
    const { overlay, log } = this.#options;
    const fail = (why: string) => {
      this.#failures.set(file, { stamp, cause: why });
      if (isDraft(why)) log.info({ file, cause: why }, 'a help article is left out');
      else log.warn({ file, cause: why }, 'cannot read a help article');
      return undefined;
    };

    const source = cause ? fail(cause) : await overlay.read(file).catch((error) => fail(causeOf(error)));
    if (!source) return undefined;
    try {
      const json = await readInBackground('readArticle', source, signal);
      this.#failures.delete(file);
      return json;
    } catch (error) {
      if (signal.aborted) return undefined;
      if (error instanceof WorkFailed) return fail(error.message);
      throw error;
    }
  }
}
