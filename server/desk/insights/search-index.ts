import { setImmediate as nextTick } from 'node:timers/promises';
import { columnsOf, type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { indexedForm, isHan, runsOf, termsOf } from '../../../tools/knowledge/terms.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import type { Journal } from '../../conversations/journal.ts';
import { plainTextOf } from '../../conversations/message.ts';
import { PAGE_SIZE } from '../../protocol/chat.ts';
import { guestLabel } from '../../protocol/staff-socket.ts';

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
];

/** An event's searchable texts: first the one that a result shows, then any others that should find it. */
function searchable(event: ConversationEvent): (string | undefined)[] {
  switch (event.type) {
    case 'message': {
      const { author, orders = [] } = event.message;
      const { name, email } = event.sender?.customer ?? {};
      // As one word, or the label's digits would pass for an order number.
      const label =
        event.sender && !event.sender.customer ? guestLabel(event.conversationId).replace(' ', '') : '';
      return author === 'system'
        ? []
        : [plainTextOf(event.message), name, email, label, ...orders.map(({ id }) => id)];
    }
    case 'note':
      return [event.text];
    case 'contact':
      return [event.email];
    case 'rating':
      return [event.comment];
    default:
      return [];
  }
}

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
    add: database.prepare<[number, string]>('INSERT INTO searched VALUES (?, ?)'),
    take: column<[string], number>(
      'DELETE FROM searched WHERE conversation_id IN (SELECT value FROM json_each(?)) RETURNING arrival',
    ),
    removeTerms: database.prepare<[number]>('DELETE FROM terms WHERE rowid = ?'),
    merge: database.prepare<[bigint]>("INSERT INTO terms (terms, rank) VALUES ('merge', ?)"),
    writes: column<[], number>('SELECT total_changes()'),
    clearTerms: database.prepare("INSERT INTO terms (terms) VALUES ('delete-all')"),
    clear: database.prepare('DELETE FROM searched'),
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
    const terms = indexedForm(searchable(event).join('\n'));
    if (!terms) return;
    this.#sql.addTerms.run(arrival, terms);
    this.#sql.add.run(arrival, event.conversationId);
  }

  /** Removes conversations from the index. Returns whether it held any of them. */
  forget(conversationIds: string[]): boolean {
    const arrivals = this.#sql.take.all(JSON.stringify(conversationIds));
    for (const arrival of arrivals) this.#sql.removeTerms.run(arrival);
    return arrivals.length > 0;
  }

  /** Indexes a conversation again after its events have been rewritten. */
  refresh(conversationId: string): void {
    for (const arrival of this.#sql.take.all(JSON.stringify([conversationId]))) {
      this.#sql.removeTerms.run(arrival);
      const [found] = this.#journal.arrivedAfter(arrival - 1, 1);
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
    this.#sql.clear.run();
  }

  /** A page of the matching conversations, each once, newest match first. `after` counts those on earlier pages. */
  search(query: string, after = '') {
    const runs = runsOf(query);
    const start = Math.max(Number.parseInt(after, 10) || 0, 0);
    const end = start + PAGE_SIZE;

    const newest = new Map<string, number>();
    for (const [conversationId, arrival] of runs.length > 0
      ? this.#sql.matches.iterate(expressionOf(runs))
      : []) {
      if (!newest.has(conversationId)) newest.set(conversationId, arrival);
      if (newest.size > end) break;
    }

    const found = [...newest].slice(start, end).map(([conversationId, arrival]) => {
      const [text = ''] = this.#journal
        .arrivedAfter(arrival - 1, 1)
        .flatMap(({ event }) => searchable(event));
      return { conversationId, match: around(text, runs) };
    });
    return { found, next: newest.size > end ? String(end) : null };
  }
}
