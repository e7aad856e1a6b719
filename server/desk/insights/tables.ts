/** The reports as tables for export. Figures stay numbers, durations are in seconds, and an unknown one is empty. */
import type { Table } from '../../../tools/tables/write-csv.ts';
import type { Breakdown, Dimension, Figures, Report, TableName } from '../../protocol/report.ts';

const seconds = (ms: number | null) => (ms === null ? null : ms / 1_000);

const HEADINGS: Record<Dimension, string> = { person: 'Person', tag: 'Tag', channel: 'Channel' };

export function breakdownTable(by: Dimension, { rows, total }: Breakdown): Table {
  const rowOf = (
    name: string,
    { conversations, replies, firstReply, resolution, target, ratings }: Figures,
  ) => [
    name,
    conversations,
    replies,
    seconds(firstReply.medianMs),
    resolution.count,
    seconds(resolution.medianMs),
    target.owed,
    target.met,
    ratings.count,
    ratings.mean === null ? null : Number(ratings.mean.toFixed(2)),
  ];

  return {
    columns: [
      HEADINGS[by],
      'Conversations',
      'Replies',
      'Median first reply (s)',
      'Resolved',
      'Median resolution (s)',
      'Replies owed',
      'Within the target',
      'Ratings',
      'Mean rating',
    ],
    rows: [...rows.map((row) => rowOf(row.name, row)), rowOf('All', total)],
  };
}

export const OVERVIEW_TABLES: Record<Exclude<TableName, Dimension>, (report: Report) => Table> = {
  days: ({ days }) => ({
    columns: [
      'Day',
      'Conversations',
      'Messages',
      'Handoffs',
      'Answers by the bot',
      'From a backup',
      'Tokens',
      'Median first reply (s)',
    ],
    rows: days.map(
      ({ day, conversations, messages, handoffs, answers, fromBackup, tokens, firstReplyMs }) => [
        day,
        conversations,
        messages,
        handoffs,
        answers,
        fromBackup,
        tokens,
        seconds(firstReplyMs),
      ],
    ),
  }),
  outcomes: ({ outcomes }) => ({ columns: ['Outcome', 'Conversations'], rows: Object.entries(outcomes) }),
  handoffs: ({ handoffs }) => ({ columns: ['Reason', 'Handoffs'], rows: Object.entries(handoffs) }),
  times: ({ responseTimes: { bot, firstReply, laterReplies } }) => ({
    columns: ['From', 'Replies', 'Median (s)', '9 in 10 within (s)'],
    rows: Object.entries({
      'The bot': bot,
      'A person, first reply': firstReply,
      'A person, later replies': laterReplies,
    }).map(([name, { count, medianMs, p90Ms }]) => [name, count, seconds(medianMs), seconds(p90Ms)]),
  }),
  ratings: ({ ratings }) => ({
    columns: ['Stars', 'Ratings'],
    rows: ratings.counts.map((count, index) => [index + 1, count]),
  }),
  models: ({ models }) => ({
    columns: ['Model', 'Calls', 'Tokens in', 'Tokens out'],
    rows: models.map(({ name, calls, inputTokens, outputTokens }) => [
      name,
      calls,
      inputTokens,
      outputTokens,
    ]),
  }),
  unanswered: ({ unanswered }) => ({
    columns: ['Question', 'Times asked'],
    rows: unanswered.map(({ question, count }) => [question, count]),
  }),
};
