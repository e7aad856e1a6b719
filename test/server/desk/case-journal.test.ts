import { expect, test } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Conversations } from '../../../server/conversations/conversations.ts';
import { Journal } from '../../../server/conversations/journal.ts';
import { listOf } from '../../../server/conversations/lists.ts';
import { singleNode } from '../../../server/conversations/nodes.ts';
import { Desk } from '../../../server/desk/desk.ts';
import { Presence } from '../../../server/desk/presence.ts';
import { createAssignment } from '../../../server/desk/queue/assignment.ts';
import { LiveChats } from '../../../server/desk/queue/live-chats.ts';
import { Snoozes } from '../../../server/desk/queue/snoozes.ts';
import { Roster } from '../../../server/desk/staff/roster.ts';
import { movableClock } from '../../support/clock.ts';
import { quietLog } from '../../support/scratch.ts';

const KIM = { id: 'kim', name: 'Kim', isAvailable: true };
const LEE = { id: 'lee', name: 'Lee', isAvailable: true };
const HOUR_MS = 3_600_000;

function openNode(clock) {
  const database = openDatabase(':memory:');
  const journal = new Journal(database, undefined, undefined, clock);
  const conversations = new Conversations(journal, undefined, quietLog);
  const roster = new Roster({ all: () => [KIM, LEE] }, journal.lists);
  const understanding = { voiceOf: () => ({ say: (key) => key }) };
  const shop = () => ({ desk: { undoResolveMs: 8_000 } });
  const desk = new Desk(conversations, roster, understanding, singleNode('a'), shop);
  return { database, journal, conversations, roster, desk, snoozes: new Snoozes(conversations) };
}

/** Two journals that share a case of Kim's. `exchange` gives each the other's events, and the state that both then have. */
function twoNodes() {
  const clock = movableClock();
  const [a, b] = [openNode(clock), openNode(clock)];
  const id = a.conversations.create('widget');
  a.desk.reply(id, { text: 'Hello' }, KIM);

  function exchange() {
    a.journal.merge(b.journal.all(id));
    b.journal.merge(a.journal.all(id));
    expect(a.journal.state(id)).toEqual(b.journal.state(id));
    return a.journal.state(id);
  }
  exchange();
  const inHours = (hours) => ({ until: new Date(clock.now() + hours * HOUR_MS).toISOString() });
  return { a, b, id, clock, exchange, inHours };
}

test('a snooze made on one node is due on another, whose waking does not end a newer one', () => {
  const { a, b, id, clock, exchange, inHours } = twoNodes();
  b.snoozes.snooze(id, inHours(1), KIM);
  exchange();
  clock.advance(HOUR_MS);
  expect(a.journal.cases.toWake(clock.now())).toEqual([id]);

  b.snoozes.snooze(id, inHours(1), KIM);
  clock.advance(10);
  a.snoozes.wake(id);

  expect(listOf(exchange())).toBe('snoozed');
});

test('two nodes that finish one resolve ask for one rating', () => {
  const { a, b, id, exchange } = twoNodes();
  b.desk.resolve(id, KIM);
  exchange();

  for (const { desk } of [a, b]) desk.finishResolving(id);

  expect(exchange().isResolved).toBe(true);
  expect(a.conversations.page(id).messages.map(({ text }) => text)).toEqual(['Hello', 'askForRating']);
});

test.each([
  ['resolve', ({ desk }, id) => desk.resolve(id, KIM)],
  ['snooze', ({ snoozes }, id, time) => snoozes.snooze(id, time, KIM)],
])('a %s does not hide a message that another node has just taken', (_name, act) => {
  const { a, b, id, clock, exchange, inHours } = twoNodes();
  a.conversations.append(id, () => [{ type: 'message', message: { author: 'customer', text: 'Wait' } }]);
  clock.advance(10);
  act(b, id, inHours(1));

  expect(listOf(exchange())).toBe('assigned');
});

test("the supervisor's round takes no longer with 10,000 cases that last", () => {
  const clock = movableClock();
  const { database, journal, conversations, roster, desk, snoozes } = openNode(clock);
  const customers = new Presence();
  const liveChats = new LiveChats(conversations, customers);
  const assignment = createAssignment({ conversations, roster, customers, liveChats });
  roster.presence.enter(LEE.id);
  for (const [person, isSnoozed] of [KIM, LEE].flatMap((one) => [
    [one, true],
    [one, false],
  ])) {
    const id = conversations.create('widget');
    desk.reply(id, { text: 'Hello' }, person);
    if (isSnoozed) snoozes.snooze(id, { until: new Date(clock.now() + HOUR_MS).toISOString() });
  }

  function fastestRoundMs() {
    const times = Array.from({ length: 50 }, () => {
      const startedAtMs = performance.now();
      journal.cases.toResolve(clock.now());
      journal.cases.toWake(clock.now());
      assignment.requeueAbandoned(0);
      assignment.assignQueue(5);
      journal.lists.waitingSince(clock.now());
      return performance.now() - startedAtMs;
    });
    return Math.min(...times);
  }
  const withFewMs = fastestRoundMs();

  const columns = database.pragma('table_info(summaries)').map(({ name }) => name);
  database.exec(`
    WITH RECURSIVE copies (copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy < 2500)
    INSERT INTO summaries (${columns}) SELECT id || copy, ${columns.slice(1)} FROM summaries, copies`);

  expect(journal.lists.count('snoozed')).toBe(5_002);
  expect(fastestRoundMs()).toBeLessThan(withFewMs * 3);
});
