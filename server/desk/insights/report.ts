import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { DAY_MS } from '../../../fallbacks/clock.ts';
import { dayOf } from '../../../tools/calendar.ts';
import { type HandoffKind, handoffKindSchema } from '../../protocol/desk.ts';
import type { Period, Report } from '../../protocol/report.ts';
import { MAX_CHECKED, type Question } from '../open-questions.ts';
import { spreadOf } from './durations.ts';
import type { Metric } from './tallies.ts';

const LEFT_AFTER_MS = 30 * 60_000;
export const LISTED = 20;
const SCORES = [1, 2, 3, 4, 5];

const IN_RANGE = 'day BETWEEN :from AND :to';

/** The SQL expression for a visit's outcome. */
export const OUTCOME = `CASE WHEN stage IN ('confirmed', 'resolved') THEN stage
  WHEN stage = 'with_staff' THEN 'open' WHEN has_staff_reply THEN 'answered'
  WHEN last_at < :silentSince THEN 'left' ELSE 'open' END`;

export const silentSince = () => Date.now() - LEFT_AFTER_MS;

/** Counts keyed by a tally's label, a day or an outcome. */
type Counts = Map<string, number>;

/** The shop's days that a report covers, oldest first. */
export function daysOf({ days: length, to: last }: Period, timeZone: string): string[] {
  const to = last ?? dayOf(Date.now(), timeZone);
  return Array.from({ length }, (_, index) => dayOf(Date.parse(to) - (length - 1 - index) * DAY_MS, 'UTC'));
}

/** The most frequent questions that no article answered at the time, most frequent first. */
export function frequentQuestions(database: Database, days: string[]): (Question & { count: number })[] {
  const rows = database
    .prepare<[object], { question: string; count: number; despite: string }>(
      `SELECT min(question) AS question, sum(count) AS count, json_group_array(DISTINCT json(despite)) AS despite
       FROM questions WHERE ${IN_RANGE} GROUP BY form ORDER BY 2 DESC, max(day) DESC LIMIT ${MAX_CHECKED}`,
    )
    .all({ from: days[0], to: days.at(-1) });
  return rows.map((row) => ({ ...row, despite: JSON.parse(row.despite).flat() }));
}

/** Builds a report from the ledger. A conversation, with its outcome and rating, counts on the day that it began. */
export function reportOf(database: Database, timeZone: string, days: string[]): Omit<Report, 'unanswered'> {
  const range = { from: days[0], to: days.at(-1) };

  const rows = <Row>(sql: string) => database.prepare<[object], Row>(sql).all(range);
  const counts = (sql: string, values: object = {}): Counts =>
    new Map(
      database
        .prepare<[object], [string, number]>(sql)
        .raw()
        .all({ ...range, ...values }),
    );
  const tally = (metric: Metric, by: 'label' | 'day', within = range) =>
    counts(`SELECT ${by}, sum(count) FROM tallies WHERE metric = :metric AND ${IN_RANGE} GROUP BY 1`, {
      metric,
      ...within,
    });
  const daily = (metric: Metric) => {
    const byDay = tally(metric, 'day');
    return (day: string) => byDay.get(day) ?? 0;
  };

  const conversations = counts(`SELECT day, count(*) FROM visits WHERE ${IN_RANGE} GROUP BY 1`);
  const [messages, handoffs, answers, fromBackup] = [
    daily('messages'),
    daily('handoffs'),
    daily('answers'),
    daily('from_backup'),
  ];
  const [inputTokens, outputTokens] = [daily('input_tokens'), daily('output_tokens')];
  const outcomes = counts(`SELECT ${OUTCOME}, count(*) FROM visits WHERE ${IN_RANGE} GROUP BY 1`, {
    silentSince: silentSince(),
  });
  const scores = counts(
    `SELECT CAST(score AS TEXT), count(*) FROM visits WHERE score IS NOT NULL AND ${IN_RANGE} GROUP BY 1`,
  );
  const [input, output] = [tally('input_tokens', 'label'), tally('output_tokens', 'label')];

  return {
    timeZone,
    days: days.map((day) => ({
      day,
      conversations: conversations.get(day) ?? 0,
      messages: messages(day),
      handoffs: handoffs(day),
      answers: answers(day),
      fromBackup: fromBackup(day),
      tokens: inputTokens(day) + outputTokens(day),
      firstReplyMs: spreadOf(tally('first_reply_ms', 'label', { from: day, to: day })).medianMs,
    })),
    outcomes: filled(['confirmed', 'resolved', 'answered', 'left', 'open'], outcomes),
    handoffs: filled<HandoffKind>(handoffKindSchema.options, tally('handoffs', 'label')),
    responseTimes: {
      bot: spreadOf(tally('bot_ms', 'label')),
      firstReply: spreadOf(tally('first_reply_ms', 'label')),
      laterReplies: spreadOf(tally('later_reply_ms', 'label')),
    },
    ratings: {
      counts: SCORES.map((score) => scores.get(String(score)) ?? 0),
      comments: rows(
        `SELECT conversation_id AS conversationId, rated_at AS at, score, comment FROM visits
         WHERE score IS NOT NULL AND comment IS NOT NULL AND ${IN_RANGE} ORDER BY rated_at DESC LIMIT ${LISTED}`,
      ),
    },
    routes: filled(['workflow', 'agent'], tally('routes', 'label')),
    models: Array.from(tally('model_calls', 'label'), ([name, calls]) => ({
      name,
      calls,
      inputTokens: input.get(name) ?? 0,
      outputTokens: output.get(name) ?? 0,
    })),
  };
}

function filled<Key extends string>(keys: Key[], counts: Counts): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, counts.get(key) ?? 0])) as Record<Key, number>;
}
