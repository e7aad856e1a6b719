import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { dayOf } from '../../../tools/calendar.ts';
import { foldWords } from '../../../tools/unicode.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import type { Step } from '../../protocol/trace.ts';
import { advance, type Visit } from './visit.ts';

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
];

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

const rounded = (ms: number) => String(Number(ms.toPrecision(2)));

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
      return event.handoff && visit?.stage !== 'with_staff' ? [['handoffs', event.handoff.kind]] : [];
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
    question: database.prepare<[string, string, string, string]>(
      'INSERT INTO questions VALUES (?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1',
    ),
    visit: database.prepare<[string], Visit & { id: number }>(
      'SELECT id, stage, last_at AS lastAtMs FROM visits WHERE conversation_id = ? ORDER BY id DESC LIMIT 1',
    ),
    begin: database.prepare<[string, string, string, number]>(
      'INSERT INTO visits (conversation_id, day, stage, last_at) VALUES (?, ?, ?, ?)',
    ),
    advance: database.prepare<[string, number, number]>(
      'UPDATE visits SET stage = ?, last_at = ? WHERE id = ?',
    ),
    forget: ['DELETE FROM questions', "UPDATE visits SET conversation_id = '', comment = NULL"].map((sql) =>
      database.prepare<[string]>(`${sql} WHERE conversation_id IN (SELECT value FROM json_each(?))`),
    ),
    forgetQuestions: database.prepare<[string]>('DELETE FROM questions WHERE conversation_id = ?'),
    comment: database.prepare<[string | null, string, string]>(
      'UPDATE visits SET comment = ? WHERE conversation_id = ? AND rated_at = ?',
    ),
    rate: database.prepare<[number, string | null, string, number]>(
      'UPDATE visits SET score = ?, comment = ?, rated_at = ? WHERE id = ?',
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

    const next = advance(visit, event);
    if (next?.isNew) this.#sql.begin.run(conversationId, day, next.stage, Date.parse(at));
    else if (next && visit) this.#sql.advance.run(next.stage, Date.parse(at), visit.id);
  }

  /** Erases the conversations' questions, comments and ids. The counts stay, since they name nobody. */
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

  #addQuestion({ conversationId, at, question: whole }: EventOf<'unanswered'>): void {
    const question = whole.slice(0, MAX_QUESTION_LENGTH).toWellFormed();
    this.#sql.question.run(dayOf(at, this.#timeZone), foldWords(question), conversationId, question);
  }

  clear(): void {
    this.#database.exec('DELETE FROM tallies; DELETE FROM questions; DELETE FROM visits;');
  }
}
