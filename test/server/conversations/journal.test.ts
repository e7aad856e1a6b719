import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { Outbox } from '../../../fallbacks/outbox.ts';
import { nextEventId } from '../../../server/conversations/event-id.ts';
import { Journal } from '../../../server/conversations/journal.ts';
import { moved } from '../../../server/conversations/moves.ts';
import { fold } from '../../../server/conversations/state.ts';
import { moveSchema } from '../../../server/protocol/desk.ts';
import { quietLog } from '../../support/scratch.ts';

afterEach(() => void vi.useRealTimers());

const TYPES = ['opened', 'message', 'owner', 'retried', 'turn'];
const newJournal = () => new Journal(openDatabase(':memory:'));
const sent = (clientId) => ({
  type: 'message',
  key: `send:${clientId}`,
  message: { author: 'customer', text: clientId },
});

/** Something that one of two nodes does, at whatever time its clock shows. */
const action = fc.record({
  node: fc.constantFrom(0, 1),
  clockMs: fc.integer({ min: 1.7e12, max: 1.7e12 + 3 }),
  draft: fc.oneof(
    fc.constantFrom('a', 'b', 'c', 'd').map((clientId) => () => sent(clientId)),
    fc.constantFrom(...moveSchema.options).map((move) => () => moved(move)),
    fc.constant(({ unanswered }) => ({
      type: 'message',
      message: { author: 'bot', text: '.', replyTo: unanswered[0] },
      covers: unanswered.slice(0, 1),
    })),
  ),
});

test('ids keep rising while the clock stands still or steps back', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 4e12 }), { minLength: 2 }), (clock) => {
      const ids = [];
      for (const nowMs of [...clock, ...clock]) ids.push(nextEventId(ids.at(-1) ?? '', nowMs));

      expect([...new Set(ids)].sort()).toEqual(ids);
      expect(ids.toSorted((left, right) => left.localeCompare(right))).toEqual(ids);
    }),
    { seed: 1 },
  );
});

test('the summary equals the fold, and two copies converge when merged, twice or in any order', () => {
  vi.useFakeTimers();
  fc.assert(
    fc.property(fc.array(action, { minLength: 1, maxLength: 25 }), (actions) => {
      const nodes = [newJournal(), newJournal()];
      for (const journal of nodes)
        journal.append('c', () => [{ type: 'opened', key: 'opened', tokenHash: 'x' }]);
      for (const { node, clockMs, draft } of actions) {
        vi.setSystemTime(clockMs);
        nodes[node].append('c', (state) => [draft(state)]);
      }
      const [left, right] = nodes.map((journal) => journal.events('c', TYPES));
      expect(nodes[0].state('c')).toEqual(fold(left).state);

      for (const event of right) nodes[0].merge([event]);
      nodes[1].merge([...left, ...right, ...left].reverse());

      const keys = nodes[0].events('c', TYPES).flatMap(({ key }) => key ?? []);
      expect(nodes[0].events('c', TYPES)).toEqual(nodes[1].events('c', TYPES));
      expect(nodes[0].state('c')).toEqual(nodes[1].state('c'));
      expect(keys).toEqual([...new Set(keys)]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a summary from another version of the fold is rebuilt', () => {
  const database = openDatabase(':memory:');
  const journal = new Journal(database);
  const [{ id }] = journal.append('c', () => [sent('a')]);

  database.exec(`UPDATE summaries SET fold_version = 0, state = '{}'`);

  expect(journal.state('c')).toMatchObject({ owner: 'bot', unanswered: [id] });
});

test('events from before there was an archive are queued for it, once', () => {
  const database = openDatabase(':memory:');
  new Journal(database).append('c', () => [sent('a'), sent('b')]);
  const outbox = new Outbox(database, quietLog);

  new Journal(database, outbox);
  new Journal(database, outbox).append('c', () => [sent('c')]);

  expect(outbox.pending()).toBe(3);
});
