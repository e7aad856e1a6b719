import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { causeOf } from '../../fallbacks/cause.ts';
import type { ModelServer } from '../../fallbacks/clients/openai.ts';
import { type Clock, systemClock } from '../../fallbacks/clock.ts';
import type { Attempt } from '../../fallbacks/provenance.ts';
import { retryForever } from '../../fallbacks/retry-forever.ts';
import { ArticleOverlay } from './article-overlay.ts';
import { Indexer, type Unreadable } from './indexer.ts';
import type { Passage } from './passage.ts';
import { Ranker } from './ranker.ts';
import type { Match } from './ranking.ts';
import { Search, type SearchOptions } from './search.ts';
import { SemanticSearch } from './semantic-search.ts';
import { type SiteSettings, Sites } from './sites/sites.ts';
import { type FileNote, Store } from './store.ts';
import { translationOf } from './translation.ts';

const LOOK_EVERY_MS = 1_000;
const LONGEST_RETRY_WAIT_MS = 10_000;

const NO_SITES: SiteSettings = { sites: [], readEveryMs: Number.POSITIVE_INFINITY, allowPrivateSites: false };

interface KnowledgeOptions {
  /** The shop's folder of articles. There need not be one. */
  folder?: string;
  /** The database of edits, uploads and the copies of sites. Unlike the index, it cannot be rebuilt. */
  editsPath?: string;
  /** The index's database. It must be a file, since other threads open it too. */
  databasePath: string;
  embeddings?: ModelServer;
  siteSettings?: SiteSettings;
  clock?: Clock;
  log: Logger;
}

/** A shop's help articles: indexed from a folder, sites and uploads, kept current, and searched. */
export class Knowledge {
  readonly breaker?: Breaker;
  readonly overlay: ArticleOverlay;
  readonly sites: Sites;
  readonly #log: Logger;
  readonly #store: Store;
  readonly #indexer: Indexer;
  readonly #semantic: SemanticSearch | undefined;
  readonly #ranker: Ranker;
  readonly #search: Search;
  readonly #stopping = new AbortController();
  #syncing: Promise<unknown> = Promise.resolve();
  #watching: Promise<unknown> | undefined;

  constructor({
    folder,
    editsPath = ':memory:',
    databasePath,
    embeddings,
    siteSettings = NO_SITES,
    clock = systemClock,
    log,
  }: KnowledgeOptions) {
    const store = new Store(databasePath);
    store.outdateOldTerms();
    const semantic = embeddings && new SemanticSearch(embeddings, databasePath);

    this.breaker = semantic?.breaker;
    this.#log = log;
    this.#store = store;
    this.#semantic = semantic;
    this.overlay = new ArticleOverlay(folder, editsPath, siteSettings.sites);
    this.sites = new Sites({
      stored: this.overlay.stored,
      onMove: (from, to) => this.overlay.carryWithdrawal(from, to),
      settings: siteSettings,
      sync: () => this.sync(),
      signal: this.#stopping.signal,
      clock,
      log,
    });
    this.#indexer = new Indexer({
      overlay: this.overlay,
      store,
      log,
      onChange: () => {
        semantic?.passagesChanged();
        if (this.#watching) void this.#warmUp();
      },
    });
    this.#ranker = new Ranker(store, semantic?.vectorsName);
    this.#search = new Search(store, this.#ranker, semantic);
  }

  /** Brings the keyword index up to date with the folder. Never rejects for a bad file or a missing folder. */
  sync(): Promise<void> {
    const pass = this.#syncing.then(() => this.#indexer.pass(this.#stopping.signal));
    this.#syncing = Promise.allSettled([pass]);
    return pass;
  }

  /** Computes the missing vectors. Rejects if the server fails. */
  async embed(): Promise<void> {
    try {
      const passages = await this.#semantic?.catchUp(this.#stopping.signal);
      if (passages) this.#log.info({ passages }, 'the vectors are up to date');
    } catch (cause) {
      throw new Error(`Cannot compute embeddings: ${causeOf(cause)}. Check \`embeddings\` in the settings.`, {
        cause,
      });
    }
  }

  /**
   * Keeps the index and the vectors current until `close`. Safe to call twice. It polls, because change
   * events are lost on network and container mounts, and when the folder is replaced as a whole.
   */
  watch(): void {
    this.#watching ??= Promise.all([
      this.#warmUp(),
      this.#repeat(() => this.sync(), 'the help articles are not being updated; still trying'),
      this.#semantic && this.#repeat(() => this.embed(), 'some passages have no vectors yet; still trying'),
    ]);
  }

  /** Finds passages, best first. Falls back to keywords when the embeddings server fails or is slow. */
  search(query: string, options: SearchOptions = {}): Promise<{ passages: Match[]; attempts: Attempt[] }> {
    return this.#search.read(query, options);
  }

  /** The same passage in the article's version for the language of this tag; undefined if there is none. */
  translated(passage: Passage, tag: string): Passage | undefined {
    return translationOf(passage, tag, this.#store);
  }

  indexed(): ReturnType<Store['articles']> {
    return this.#store.articles();
  }

  /** The first passages of the first articles, `limit` at most. */
  firstPassages(limit: number): Passage[] {
    const files = [...this.#store.articles().keys()].slice(0, limit);
    return files
      .flatMap((file) => this.#store.passagesOf(file, Math.ceil(limit / files.length)))
      .slice(0, limit);
  }

  /** The files that are kept from customers on purpose, and what marks each. */
  drafts(): Unreadable[] {
    return this.#indexer.drafts;
  }

  summary(): {
    files: number;
    passages: number;
    unreadable: Unreadable[];
    leftOut: FileNote[];
    guessed: FileNote[];
  } {
    return {
      files: this.#store.count('files'),
      passages: this.#store.count('passages'),
      unreadable: this.#indexer.unreadable,
      leftOut: [
        ...this.#store.leftOut(),
        ...this.drafts().map(({ file, cause }) => ({ file, what: `everything (${cause})` })),
      ],
      guessed: this.#store.guessed(),
    };
  }

  get isEmpty(): boolean {
    return !this.#store.hasFiles();
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    this.#search.stop();
    await this.sites.settled();
    await Promise.all([this.#watching, this.#syncing]);
    await this.#ranker.close();
    this.#store.database.close();
    this.overlay.close();
  }

  #warmUp(): Promise<void> {
    return this.#ranker
      .warmUp()
      .catch((error) => this.#log.warn({ cause: causeOf(error) }, 'cannot search the help articles'));
  }

  async #repeat(work: () => Promise<void>, warning: string): Promise<void> {
    const { signal } = this.#stopping;
    while (!signal.aborted) {
      let hasWarned = false;
      const onFailure = (error: Error) => {
        if (!hasWarned) this.#log.warn({ cause: causeOf(error) }, warning);
        hasWarned = true;
      };

      await retryForever(work, { signal, maxWaitMs: LONGEST_RETRY_WAIT_MS, onFailure });
      await Promise.allSettled([wait(LOOK_EVERY_MS, undefined, { signal })]);
    }
  }
}
