import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { dayOf } from '../../../tools/calendar.ts';
import { foldWords } from '../../../tools/unicode.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { type TriageState, triageChanges } from '../../conversations/triage-state.ts';
import type { Person } from '../../protocol/desk.ts';
import type { Channel } from '../../protocol/mail.ts';
import type { Step } from '../../protocol/trace.ts';
import { rounded } from './durations.ts';
import { API_KEY, advance, type Visit } from './visit.ts';

const MAX_QUESTION_LENGTH = 300;

const MIGRATIONS = [
  `CREATE TABLE tallies (
     metric TEXT, day TEXT, label TEXT, count INTEGER NOT NULL, PRIMARY KEY (metric, day, label)
   ) WITHOUT ROWID;
   CREATE TABLE questions (
     day TEXT, form TEXT, question TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (day, form)
   ) WITHOUT ROWID;
   CREATE TABLE visits (
     id INTEGER PRIMARY KEY,
     conversation_id TEXT NOT NULL,
     day TEXT NOT NULL,
     stage TEXT NOT NULL,
     last_at INTEGER NOT NULL,
     score INTEGER,
     comment TEXT,
     rated_at TEXT
   );
   CREATE INDEX visits_by_conversation ON visits (conversation_id);
   CREATE INDEX visits_by_day ON visits (day, stage, last_at);
   CREATE INDEX visits_by_rating ON visits (day, score) WHERE score IS NOT NULL;`,
  `DROP TABLE questions;
   CREATE TABLE questions (
     day TEXT, form TEXT, conversation_id TEXT, question TEXT NOT NULL, count INTEGER NOT NULL,
     PRIMARY KEY (day, form, conversation_id)
   ) WITHOUT ROWID;`,
  `ALTER TABLE questions ADD despite TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE visits ADD began_at INTEGER;
   ALTER TABLE visits ADD resolved_at INTEGER;
   ALTER TABLE visits ADD holder TEXT;
   ALTER TABLE visits ADD rated_holder TEXT;
   ALTER TABLE visits ADD has_staff_reply INTEGER;
   ALTER TABLE visits ADD has_written_since INTEGER;
   ALTER TABLE visits ADD channel TEXT;
   ALTER TABLE visits ADD tags TEXT;
   DROP INDEX visits_by_day;
   CREATE INDEX visits_by_day ON visits (day, stage, last_at, has_staff_reply);
   CREATE TABLE threads (conversation_id TEXT PRIMARY KEY, channel TEXT NOT NULL, triage TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE replies (
     day TEXT NOT NULL, visit_id INTEGER NOT NULL, author TEXT NOT NULL, at INTEGER NOT NULL,
     waited_ms INTEGER, is_first INTEGER NOT NULL
   );
   CREATE INDEX replies_by_day ON replies (day);
   CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;`,
];

/** What a conversation passes on to each of its visits. */
interface Thread {
  channel: Channel;
  triage: TriageState;
}

const PLAIN_THREAD: Thread = { channel: 'widget', triage: { tags: [], priority: 'normal' } };

/** What the ledger counts. A duration is labelled with its length to two digits, so a median takes few rows. */
export type Metric =
  | 'messages'
  | 'answers'
  | 'from_backup'
  | 'handoffs'
  | 'routes'
  | 'model_calls'
  | 'input_tokens'
  | 'output_tokens'
  | 'bot_ms'
  | 'first_reply_ms'
  | 'later_reply_ms';

type Tally = [metric: Metric, label?: string, count?: number];

function modelUse(step: Step): Tally[] {
  if (step.kind !== 'model') return [];
  const { model = 'no answer', tokens } = step;
  return [
    ['model_calls', model],
    ['input_tokens', model, tokens.input],
    ['output_tokens', model, tokens.output],
  ];
}

function talliesOf(event: ConversationEvent, visit: Visit | undefined): Tally[] {
  switch (event.type) {
    case 'message': {
      const { message, waited } = event;
      if (waited) return [[waited.isFirst ? 'first_reply_ms' : 'later_reply_ms', rounded(waited.ms)]];
      if (message.author === 'customer') return [['messages']];
      if (message.author !== 'bot') return [];
      return message.notice ? [['answers'], ['from_backup']] : [['answers']];
    }
    case 'owner':
      // Someone who went back to the bot and asks again is still the same handoff.
      return event.handoff && visit && visit.stage !== 'with_staff' ? [['handoffs', event.handoff.kind]] : [];
    case 'turn': {
      const { route, outcome, steps, durationMs } = event.trace;
      const wasAwaited = outcome !== 'cancelled' && event.occasion !== 'signal';
      const timed: Tally[] = [
        ['routes', route],
        ['bot_ms', rounded(durationMs)],
      ];
      return [...steps.flatMap(modelUse), ...(wasAwaited ? timed : [])];
    }
    case 'assist':
      return event.trace.steps.flatMap(modelUse);
    default:
      return [];
  }
}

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
