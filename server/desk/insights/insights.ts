import { setImmediate as nextTick } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import { type Database, emptyLog, migrate, openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { SLICE_MS } from '../../../fallbacks/pacer.ts';
import { termsRecipe } from '../../../tools/knowledge/terms.ts';
import type { Journal } from '../../conversations/journal.ts';
import { readable } from '../../conversations/reading.ts';
import type { Dimension, Period } from '../../protocol/report.ts';
import { breakdownOf, type IsInTime } from './breakdown.ts';
import { Ledger } from './ledger.ts';
import { daysOf, frequentQuestions, reportOf } from './report.ts';
import { SearchIndex } from './search-index.ts';

/** Raise this when events are indexed or counted differently. The file is then rebuilt. */
const VERSION = 4;

const BATCH_EVENTS = 100;
const LINGER_MS = 1_000;

const MIGRATIONS = [
  'CREATE TABLE progress (recipe TEXT NOT NULL, arrival INTEGER NOT NULL, event_id TEXT NOT NULL);',
  'ALTER TABLE progress DROP event_id;',
];

interface Progress {
  recipe: string;
  arrival: number;
}

/** Search and reports. Both follow the journal from a file of their own, so they add nothing to a customer's wait. */
export class Insights {
  readonly #database: Database;
  readonly #journal: Journal;
  readonly #index: SearchIndex;
  readonly #ledger: Ledger;
  readonly #timeZone: string;
  readonly #recipe: string;
  readonly #log: Logger;
  #arrival = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string, journal: Journal, timeZone: string, log: Logger) {
    this.#database = openDatabase(path);
    // All of this can be rebuilt from the journal, so a commit need not wait for the disk.
    this.#database.pragma('synchronous = NORMAL');
    migrate(this.#database, 'insights', MIGRATIONS);
    this.#journal = journal;
    this.#index = new SearchIndex(this.#database, this.#journal);
    this.#ledger = new Ledger(this.#database, timeZone);
    this.#timeZone = timeZone;
    this.#recipe = `${VERSION} ${timeZone} ${journal.node} ${termsRecipe()}`;
    this.#log = log;
  }

  /** Starts indexing the journal's events. Only one process may call it. */
  start(): void {
    this.#resume();
    this.followSoon();
  }

  async search(query: string, after?: string) {
    await this.#catchUp();
    return this.#index.search(query, after);
  }

  async report(period: Period) {
    await this.#catchUp();
    const days = daysOf(period, this.#timeZone);
    return {
      ...reportOf(this.#database, this.#timeZone, days),
      questions: frequentQuestions(this.#database, days),
    };
  }

  async breakdown(period: Period, by: Dimension, isInTime: IsInTime) {
    await this.#catchUp();
    return breakdownOf(this.#database, daysOf(period, this.#timeZone), by, isInTime);
  }

  async forget(conversationIds: string[]): Promise<void> {
    const forget = this.#database.transaction(() => {
      this.#ledger.forget(conversationIds);
      return this.#index.forget(conversationIds);
    });
    if (forget.immediate()) await this.#index.rewrite();
  }

  /** Indexes conversations again after their events have been rewritten. */
  async refresh(conversationIds: string[]): Promise<void> {
    for (const id of conversationIds) {
      const refresh = this.#database.transaction(() => {
        this.#index.refresh(id);
        this.#ledger.refresh(id, this.#journal.events(id, ['unanswered', 'rating']));
      });
      refresh.immediate();
      await nextTick();
    }
    if (conversationIds.length > 0) await this.#index.rewrite();
  }

  emptyLog(): boolean {
    return emptyLog(this.#database);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#database.close();
  }

  /** Resumes from the stored progress, or starts over if the version, the time zone or the journal has changed. */
  #resume(): void {
    const progress = this.#database.prepare<[], Progress>('SELECT * FROM progress').get();

    if (progress?.recipe === this.#recipe && progress.arrival <= this.#journal.activity.lastArrival()) {
      this.#arrival = progress.arrival;
      return;
    }
    this.#database.transaction(() => {
      this.#database.exec('DELETE FROM progress');
      this.#index.clear();
      this.#ledger.clear();
    })();
  }

  followSoon(): void {
    this.#timer ??= setTimeout(async () => {
      await this.#catchUp().catch((error) =>
        this.#log.error({ cause: causeOf(error) }, 'cannot update search and reports'),
      );
      this.#timer = undefined;
    }, LINGER_MS).unref();
  }

  async #catchUp(): Promise<void> {
    while (this.#database.open && this.#step()) await nextTick();
  }

  /** Indexes as many events as fit in one slice of time. Returns whether more may be waiting. */
  #step(): boolean {
    const arrivals = this.#journal.activity.arrivedAfter(this.#arrival, BATCH_EVENTS);
    if (arrivals.length === 0) return false;

    const endMs = performance.now() + SLICE_MS;
    this.#arrival = this.#database.transaction(() => {
      let reached = this.#arrival;
      for (const { arrival, event } of arrivals) {
        this.#index.add(arrival, readable(this.#journal, event));
        this.#ledger.add(event);
        reached = arrival;
        if (performance.now() > endMs) break;
      }
      this.#database
        .prepare('REPLACE INTO progress (rowid, recipe, arrival) VALUES (1, ?, ?)')
        .run(this.#recipe, reached);
      return reached;
    })();
    return arrivals.length === BATCH_EVENTS || this.#arrival !== arrivals.at(-1)?.arrival;
  }
}
