/** The desk's figures for each person, tag or channel. */
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import type { Channel } from '../../protocol/mail.ts';
import type { Breakdown, Dimension, Figures } from '../../protocol/report.ts';
import { addDuration, type Durations, spreadOf } from './durations.ts';
import { API_KEY, BOT, QUEUE } from './visit.ts';

/** Whether a reply that was owed from one instant and sent at another met the reply-time target. */
export type IsInTime = (owedSinceMs: number, atMs: number) => boolean;

const ROWS_PER_TICK = 500;
const NO_TAG = '';

const CHANNELS: Record<Channel, string> = { widget: 'Chat', email: 'Email', command: 'Command line' };

const NAMES: Record<Dimension, Map<string, string>> = {
  person: new Map([
    [BOT, 'The bot alone'],
    [QUEUE, 'Nobody yet'],
    [API_KEY, 'Another system'],
  ]),
  tag: new Map([[NO_TAG, 'No tag']]),
  channel: new Map(Object.entries(CHANNELS)),
};

interface Labels {
  person: string;
  channel: string;
  /** A JSON list. */
  tags: string;
}

interface VisitRow extends Labels {
  resolutionMs: number | null;
  score: number | null;
  ratedPerson: string;
}

interface ReplyRow extends Labels {
  atMs: number;
  waitedMs: number | null;
  isFirst: 0 | 1;
}

const VISITS = `SELECT holder AS person, channel, tags, max(resolved_at - began_at, 0) AS resolutionMs, score,
  rated_holder AS ratedPerson FROM visits WHERE day = ?`;

const REPLIES = `SELECT author AS person, channel, tags, at AS atMs, waited_ms AS waitedMs, is_first AS isFirst
  FROM replies JOIN visits ON visits.id = visit_id WHERE replies.day = ?`;

/** One row's figures while they are added up. */
class Sums {
  conversations = 0;
  replies = 0;
  owed = 0;
  inTime = 0;
  ratings = 0;
  stars = 0;
  readonly firstReplies: Durations = new Map();
  readonly resolutions: Durations = new Map();

  figures(): Figures {
    const { conversations, replies, owed, inTime, ratings, stars } = this;
    return {
      conversations,
      replies,
      firstReply: spreadOf(this.firstReplies),
      resolution: spreadOf(this.resolutions),
      target: { owed, met: inTime },
      ratings: { count: ratings, mean: ratings > 0 ? stars / ratings : null },
    };
  }
}

function keysOf(by: Dimension, labels: Labels): string[] {
  if (by !== 'tag') return [labels[by]];
  const tags: string[] = JSON.parse(labels.tags);
  return tags.length > 0 ? tags : [NO_TAG];
}

/** The rows of a query for each day in turn. It pauses now and then, so that customers do not wait for a report. */
async function eachRow<Row>(database: Database, sql: string, days: string[], take: (row: Row) => void) {
  const ofDay = database.prepare<[string], Row>(sql);
  let taken = 0;
  for (const day of days) {
    for (const row of ofDay.all(day)) {
      take(row);
      if (++taken % ROWS_PER_TICK === 0) await nextTick();
    }
  }
}

/** Adds the ledger up by one dimension. As in the overview, a conversation counts on its first day, and a reply on its own. */
export async function breakdownOf(
  database: Database,
  days: string[],
  by: Dimension,
  isInTime: IsInTime,
): Promise<Breakdown> {
  const total = new Sums();
  const byKey = new Map<string, Sums>();

  function sumsOf(labels: Labels): Sums[] {
    const own = keysOf(by, labels).map((key) => {
      const sums = byKey.get(key) ?? new Sums();
      byKey.set(key, sums);
      return sums;
    });
    return [total, ...own];
  }

  await eachRow<VisitRow>(database, VISITS, days, (visit) => {
    for (const sums of sumsOf(visit)) {
      sums.conversations++;
      if (visit.resolutionMs !== null) addDuration(sums.resolutions, visit.resolutionMs);
    }
    if (visit.score === null) return;
    for (const sums of sumsOf({ ...visit, person: visit.ratedPerson })) {
      sums.ratings++;
      sums.stars += visit.score;
    }
  });

  await eachRow<ReplyRow>(database, REPLIES, days, (reply) => {
    const { atMs, waitedMs, isFirst } = reply;
    const isMet = waitedMs !== null && isInTime(atMs - waitedMs, atMs);
    for (const sums of sumsOf(reply)) {
      sums.replies++;
      if (waitedMs === null) continue;
      sums.owed++;
      if (isMet) sums.inTime++;
      if (isFirst) addDuration(sums.firstReplies, waitedMs);
    }
  });

  const people =
    by === 'person' ? database.prepare<[], [string, string]>('SELECT id, name FROM people').raw().all() : [];
  const names = new Map([...people, ...NAMES[by]]);
  const isRest = (key: string) => Number(by !== 'channel' && NAMES[by].has(key));
  const rows = Array.from(byKey, ([key, sums]) => ({ key, name: names.get(key) ?? key, ...sums.figures() }));
  rows.sort(
    (left, right) =>
      isRest(left.key) - isRest(right.key) ||
      right.conversations - left.conversations ||
      left.name.localeCompare(right.name),
  );
  return { rows, total: total.figures() };
}
