import { setImmediate as nextTick } from 'node:timers/promises';
import { columnsOf, type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { indexedForm, isHan, runsOf, termsOf } from '../../../tools/knowledge/terms.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import type { Journal } from '../../conversations/journal.ts';
import { PAGE_SIZE } from '../../protocol/chat.ts';
import { exactKeyOf, exactKeysIn, searchableOf } from './searchable.ts';

const MATCH_LENGTH = 160;
const BEFORE_MATCH = 40;
const MERGE_PAGES = 100n;

// A row's id is its event's arrival number in the journal, which holds the text.
const MIGRATIONS = [
  `CREATE VIRTUAL TABLE terms USING fts5 (
     words, content = '', contentless_delete = 1, prefix = '2 3',
     tokenize = 'unicode61 remove_diacritics 2'
   );
   CREATE TABLE searched (arrival INTEGER PRIMARY KEY, conversation_id TEXT NOT NULL);`,
  // For a prefix of a length that has no index, FTS reads every match before it gives the first.
  `DROP TABLE terms;
   CREATE VIRTUAL TABLE terms USING fts5 (
     words, content = '', contentless_delete = 1, prefix = '2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20',
     tokenize = 'unicode61 remove_diacritics 2'
   );
   ALTER TABLE searched ADD is_tags INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX searched_tags ON searched (conversation_id) WHERE is_tags;
   CREATE TABLE exact_keys (arrival INTEGER, key TEXT, PRIMARY KEY (arrival, key)) WITHOUT ROWID;
   CREATE INDEX exact_keys_by_key ON exact_keys (key, arrival);`,
];

/** An FTS query that needs every word, whole or as a prefix. A run has only letters and digits, so quoting is safe. */
function allOf(runs: string[]): string {
  return runs
    .flatMap((run) =>
      termsOf(run).map((term) => (isHan(run) || run.length === 1 ? `"${term}"` : `"${term}"*`)),
    )
    .join(' ');
}

/** The FTS query for a search, with variants so that A1042 finds A-1042 and the other way round. */
function expressionOf(runs: string[]): string {
  const apart = runs.flatMap((run) => run.split(/(?<=\D)(?=\d)/));
  return [...new Set([runs, apart, runsOf(runs.join(''))].map(allOf))]
    .map((terms) => `(${terms})`)
    .join(' OR ');
}

function around(text: string, runs: string[]): string {
  const [longest = ''] = runs.toSorted((left, right) => right.length - left.length);
  const start = Math.max(text.toLowerCase().indexOf(longest) - BEFORE_MATCH, 0);
  return `${start > 0 ? '…' : ''}${text.slice(start, start + MATCH_LENGTH).toWellFormed()}`;
}

function prepare(database: Database) {
  migrate(database, 'search', MIGRATIONS);
  const column = columnsOf(database);
  return {
    addTerms: database.prepare<[number, string]>('INSERT INTO terms (rowid, words) VALUES (?, ?)'),
    add: database.prepare<[number, string, number]>('INSERT INTO searched VALUES (?, ?, ?)'),
    addKey: database.prepare<[number, string]>('INSERT OR IGNORE INTO exact_keys VALUES (?, ?)'),
    takeTags: column<[string], number>(
      'DELETE FROM searched WHERE conversation_id = ? AND is_tags RETURNING arrival',
    ),
    removeKeys: database.prepare<[number]>('DELETE FROM exact_keys WHERE arrival = ?'),
    clearKeys: database.prepare('DELETE FROM exact_keys'),
    take: column<[string], number>(
      'DELETE FROM searched WHERE conversation_id IN (SELECT value FROM json_each(?)) RETURNING arrival',
    ),
    removeTerms: database.prepare<[number]>('DELETE FROM terms WHERE rowid = ?'),
    merge: database.prepare<[bigint]>("INSERT INTO terms (terms, rank) VALUES ('merge', ?)"),
    writes: column<[], number>('SELECT total_changes()'),
    clearTerms: database.prepare("INSERT INTO terms (terms) VALUES ('delete-all')"),
    clear: database.prepare('DELETE FROM searched'),
    exactMatches: database
      .prepare<[string], [string, number]>(
        `SELECT conversation_id, arrival FROM exact_keys JOIN searched USING (arrival)
         WHERE key = ? ORDER BY arrival DESC`,
      )
      .raw(),
    matches: database
      .prepare<[string], [string, number]>(
        `SELECT conversation_id, arrival FROM terms JOIN searched ON arrival = terms.rowid
         WHERE terms MATCH ? ORDER BY terms.rowid DESC`,
      )
      .raw(),
  };
}

export class SearchIndex {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #journal: Journal;

  constructor(database: Database, journal: Journal) {
    this.#sql = prepare(database);
    this.#journal = journal;
  }

  add(arrival: number, event: ConversationEvent): void {
    const isTags = event.type === 'tagged';
    if (isTags) for (const earlier of this.#sql.takeTags.all(event.conversationId)) this.#remove(earlier);

    const { indexed } = searchableOf(event, this.#journal);
    const terms = indexedForm(indexed);
    if (!terms) return;
    this.#sql.addTerms.run(arrival, terms);
    this.#sql.add.run(arrival, event.conversationId, Number(isTags));
    for (const key of exactKeysIn(indexed)) this.#sql.addKey.run(arrival, key);
  }

  /** Removes conversations from the index. Returns whether it held any of them. */
  forget(conversationIds: string[]): boolean {
    const arrivals = this.#sql.take.all(JSON.stringify(conversationIds));
    for (const arrival of arrivals) this.#remove(arrival);
    return arrivals.length > 0;
  }

  /** Indexes a conversation again after its events have been rewritten. */
  refresh(conversationId: string): void {
    for (const arrival of this.#sql.take.all(JSON.stringify([conversationId]))) {
      this.#remove(arrival);
      const [found] = this.#journal.activity.arrivedAfter(arrival - 1, 1);
      if (found?.arrival === arrival) this.add(arrival, found.event);
    }
  }

  /** Merges the index a few pages at a time, since a deleted row's words stay in it until then. */
  async rewrite(): Promise<void> {
    for (let pages = -MERGE_PAGES; ; pages = MERGE_PAGES) {
      const before = this.#sql.writes.get() ?? 0;
      this.#sql.merge.run(pages);
      if ((this.#sql.writes.get() ?? 0) - before < 2) return;
      await nextTick();
    }
  }

  clear(): void {
    this.#sql.clearTerms.run();
    this.#sql.clearKeys.run();
    this.#sql.clear.run();
  }

  /**
   * A page of the matching conversations, each once: those with exactly this address or number, and then the rest,
   * each by its newest match. `after` counts those on earlier pages.
   */
  search(query: string, after = '') {
    const runs = runsOf(query);
    const start = Math.max(Number.parseInt(after, 10) || 0, 0);
    const end = start + PAGE_SIZE;

    const newest = new Map<string, number>();
    for (const [conversationId, arrival] of this.#matches(query, runs)) {
      if (!newest.has(conversationId)) newest.set(conversationId, arrival);
      if (newest.size > end) break;
    }

    const found = [...newest].slice(start, end).map(([conversationId, arrival]) => {
      const [text = ''] = this.#journal.activity
        .arrivedAfter(arrival - 1, 1)
        .map(({ event }) => searchableOf(event, this.#journal).shown);
      return { conversationId, match: around(text, runs) };
    });
    return { found, next: newest.size > end ? String(end) : null };
  }

  *#matches(query: string, runs: string[]): Generator<[conversationId: string, arrival: number]> {
    if (runs.length === 0) return;
    yield* this.#sql.exactMatches.iterate(exactKeyOf(query));
    yield* this.#sql.matches.iterate(query.includes('@') ? allOf(runs) : expressionOf(runs));
  }

  #remove(arrival: number): void {
    this.#sql.removeTerms.run(arrival);
    this.#sql.removeKeys.run(arrival);
  }
}
