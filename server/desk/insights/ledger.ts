import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { dayOf } from '../../../tools/calendar.ts';
import { foldWords } from '../../../tools/unicode.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { type TriageState, triageChanges } from '../../conversations/triage-state.ts';
import type { Person } from '../../protocol/desk.ts';
import type { Channel } from '../../protocol/mail.ts';
import { MIGRATIONS } from './ledger-tables.ts';
import { type Metric, talliesOf } from './tallies.ts';
import { API_KEY, advance, type Visit } from './visit.ts';

const MAX_QUESTION_LENGTH = 300;

/** What a conversation passes on to each of its visits. */
interface Thread {
  channel: Channel;
  triage: TriageState;
}

const PLAIN_THREAD: Thread = { channel: 'widget', triage: { tags: [], priority: 'normal' } };

function prepare(database: Database) {
  migrate(database, 'ledger', MIGRATIONS);
  return {
    tally: database.prepare<[Metric, string, string, number]>(
      'INSERT INTO tallies VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count',
    ),
    question: database.prepare<[string, string, string, string, string]>(
      `INSERT INTO questions VALUES (?, ?, ?, ?, 1, ?)
       ON CONFLICT DO UPDATE SET count = count + 1, despite = excluded.despite`,
    ),
    visit: database.prepare<[string], Visit & { id: number }>(
      `SELECT id, stage, began_at AS beganAtMs, last_at AS lastAtMs, holder, has_staff_reply AS hasStaffReply,
         resolved_at AS resolvedAtMs, has_written_since AS hasWrittenSince
       FROM visits WHERE conversation_id = ? ORDER BY id DESC LIMIT 1`,
    ),
    begin: database.prepare<[string, string, Channel]>(
      "INSERT INTO visits (conversation_id, day, channel, stage, last_at, tags) VALUES (?, ?, ?, '', 0, '[]')",
    ),
    advance: database.prepare<[Visit & { id: number }]>(
      `UPDATE visits SET stage = :stage, began_at = :beganAtMs, last_at = :lastAtMs, holder = :holder,
         has_staff_reply = :hasStaffReply, resolved_at = :resolvedAtMs, has_written_since = :hasWrittenSince
       WHERE id = :id`,
    ),
    tag: database.prepare<[string, number]>('UPDATE visits SET tags = ? WHERE id = ?'),
    thread: database.prepare<[string], { channel: Channel; triage: string }>(
      'SELECT channel, triage FROM threads WHERE conversation_id = ?',
    ),
    keepThread: database.prepare<[string, Channel, string]>('REPLACE INTO threads VALUES (?, ?, ?)'),
    reply: database.prepare<[string, number, string, number, number | null, number]>(
      'INSERT INTO replies VALUES (?, ?, ?, ?, ?, ?)',
    ),
    person: database.prepare<[Person]>('REPLACE INTO people VALUES (:id, :name)'),
    forget: [
      'DELETE FROM questions',
      'DELETE FROM threads',
      "UPDATE visits SET conversation_id = '', comment = NULL, tags = '[]'",
    ].map((sql) =>
      database.prepare<[string]>(`${sql} WHERE conversation_id IN (SELECT value FROM json_each(?))`),
    ),
    forgetQuestions: database.prepare<[string]>('DELETE FROM questions WHERE conversation_id = ?'),
    comment: database.prepare<[string | null, string, string]>(
      'UPDATE visits SET comment = ? WHERE conversation_id = ? AND rated_at = ?',
    ),
    rate: database.prepare<[number, string | null, string, number]>(
      'UPDATE visits SET score = ?, comment = ?, rated_at = ?, rated_holder = holder WHERE id = ?',
    ),
  };
}

/** Adds events up by day, so that a report reads no conversation. */
export class Ledger {
  readonly #database: Database;
  readonly #sql: ReturnType<typeof prepare>;
  readonly #timeZone: string;

  constructor(database: Database, timeZone: string) {
    this.#database = database;
    this.#sql = prepare(database);
    this.#timeZone = timeZone;
  }

  add(event: ConversationEvent): void {
    const { conversationId, at } = event;
    const day = dayOf(at, this.#timeZone);
    const visit = this.#sql.visit.get(conversationId);

    for (const [metric, label = '', count = 1] of talliesOf(event, visit))
      this.#sql.tally.run(metric, day, label, count);

    if (event.type === 'unanswered') this.#addQuestion(event);
    if (event.type === 'rating' && visit)
      this.#sql.rate.run(event.score, event.comment ?? null, at, visit.id);

    if (event.type === 'opened' && event.channel && event.channel !== PLAIN_THREAD.channel)
      this.#keepThread(conversationId, { ...this.#thread(conversationId), channel: event.channel });
    if (event.type === 'tagged') this.#tag(event, visit);
    if (event.type === 'owner' || event.type === 'message') this.#notePeople(event);

    const next = advance(visit, event);
    if (!next) return;
    const id = visit && !next.isNew ? visit.id : this.#begin(conversationId, day);
    this.#sql.advance.run({ ...next, id });

    if (event.type === 'message' && event.message.author === 'human') {
      const { by, waited } = event;
      this.#sql.reply.run(
        day,
        id,
        by?.id ?? API_KEY,
        Date.parse(at),
        waited?.ms ?? null,
        Number(waited?.isFirst === true),
      );
    }
  }

  /** Adds a visit with its conversation's channel and tags, and gives its id. */
  #begin(conversationId: string, day: string): number {
    const { channel, triage } = this.#thread(conversationId);
    const id = Number(this.#sql.begin.run(conversationId, day, channel).lastInsertRowid);
    if (triage.tags.length > 0) this.#sql.tag.run(JSON.stringify(triage.tags), id);
    return id;
  }

  #tag(event: EventOf<'tagged'>, visit: (Visit & { id: number }) | undefined): void {
    const { channel, triage: before } = this.#thread(event.conversationId);
    const triage = { ...before, ...triageChanges({ ...before, isResolved: false }, event) };
    this.#keepThread(event.conversationId, { channel, triage });

    // What the bot tags after a resolution is the next visit's topic.
    if (visit && !(event.isAutomatic && visit.stage === 'resolved'))
      this.#sql.tag.run(JSON.stringify(triage.tags), visit.id);
  }

  #thread(conversationId: string): Thread {
    const row = this.#sql.thread.get(conversationId);
    return row ? { channel: row.channel, triage: JSON.parse(row.triage) } : PLAIN_THREAD;
  }

  #keepThread(conversationId: string, { channel, triage }: Thread): void {
    this.#sql.keepThread.run(conversationId, channel, JSON.stringify(triage));
  }

  /** Keeps the names of staff, which a report still needs once their accounts are gone. */
  #notePeople({ by, to }: { by?: Person; to?: Person }): void {
    for (const person of [by, to]) if (person) this.#sql.person.run(person);
  }

  /** Erases the conversations' questions, comments, tags and ids. The counts stay, since they name nobody. */
  forget(conversationIds: string[]): void {
    for (const statement of this.#sql.forget) statement.run(JSON.stringify(conversationIds));
  }

  /** Replaces a conversation's stored questions and comments with those of its rewritten events. */
  refresh(conversationId: string, events: EventOf<'unanswered' | 'rating'>[]): void {
    const hadQuestions = this.#sql.forgetQuestions.run(conversationId).changes > 0;
    for (const event of events) {
      if (event.type === 'rating') this.#sql.comment.run(event.comment ?? null, conversationId, event.at);
      else if (hadQuestions) this.#addQuestion(event);
    }
  }

  #addQuestion({ conversationId, at, question: whole, despite = [] }: EventOf<'unanswered'>): void {
    const question = whole.slice(0, MAX_QUESTION_LENGTH).toWellFormed();
    this.#sql.question.run(
      dayOf(at, this.#timeZone),
      foldWords(question),
      conversationId,
      question,
      JSON.stringify(despite),
    );
  }

  clear(): void {
    for (const table of ['tallies', 'questions', 'visits', 'threads', 'replies', 'people'])
      this.#database.exec(`DELETE FROM ${table}`);
  }
}
