import { WorkerThread } from '../../fallbacks/worker-thread.ts';
import { parseQuestion } from './question.ts';
import { type Match, type Query, Ranking } from './ranking.ts';
import type * as searching from './searching.ts';
import type { Store } from './store.ts';

/** The largest index ranked on the event loop. Its worst search is brief, so a thread would only cost memory. */
const MAX_PASSAGES_ON_LOOP = 200;

/** Ranks a small index on the event loop, and a large one in a thread. */
export class Ranker {
  readonly #store: Store;
  readonly #model: string | undefined;
  readonly #ranking: Ranking;
  readonly #thread = new WorkerThread(Number.POSITIVE_INFINITY);
  readonly #call = this.#thread.module<typeof searching>('tools/knowledge/searching');

  constructor(store: Store, model: string | undefined) {
    this.#store = store;
    this.#model = model;
    this.#ranking = new Ranking(store, model);
  }

  /** As `Ranking.rank`. */
  async rank(query: Query, signal?: AbortSignal): Promise<Match[] | undefined> {
    const { database } = this.#store;
    // One transaction, or a large file could be committed between the count and the search.
    const here = database.transaction(() => this.#isSmall() && { matches: this.#ranking.rank(query) })();
    if (here) return here.matches;
    return this.#call('rank', { path: database.name, model: this.#model, query }, { signal });
  }

  /** Starts the thread if it will be needed, so that no customer waits for that. */
  async warmUp(): Promise<void> {
    if (!this.#isSmall()) await this.rank({ question: parseQuestion('help') });
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  #isSmall(): boolean {
    return !this.#store.hasMorePassagesThan(MAX_PASSAGES_ON_LOOP);
  }
}
