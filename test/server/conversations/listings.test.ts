import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { pageQuery } from '../../../server/conversations/indexes/listings.ts';
import { Journal } from '../../../server/conversations/journal.ts';
import { listOf, positionOf } from '../../../server/conversations/lists.ts';
import { moved } from '../../../server/conversations/moves.ts';
import { prioritised, tagged, taggedByBot } from '../../../server/conversations/triage-state.ts';
import { PRIORITIES } from '../../../server/protocol/triage-limits.ts';

const KIM = { id: 'kim', name: 'Kim' };
const hello = { type: 'message', message: { author: 'customer', text: 'Hello' } };
const open = () => new Journal(openDatabase(':memory:'));

/** Every way to pick one value for each key. */
const combinations = (options) =>
  Object.entries(options).reduce(
    (partial, [key, values]) => partial.flatMap((one) => values.map((value) => ({ ...one, [key]: value }))),
    [{}],
  );

const FILTERS = combinations({
  assignee: [undefined, 'kim'],
  priority: [undefined, 'high'],
  channel: [undefined, 'email'],
  owedSinceMs: [undefined, Number.MAX_SAFE_INTEGER],
});

describe('filters', () => {
  test('give, page after page, what reading every conversation would', () => {
    const journal = open();
    const stories = combinations({
      moves: [
        [],
        [moved('handed_off')],
        [moved('claimed', { to: KIM })],
        [moved('claimed')],
        [moved('resolved')],
      ],
      add: [[], ['vip', 'late']],
      priority: PRIORITIES,
      channel: ['widget', 'email'],
    });
    const all = stories.map(({ moves, add, priority, channel }, index) => {
      const id = `c${index}`;
      journal.append(
        id,
        () => [{ type: 'opened', channel }, hello],
        (state) => tagged(state, { add }),
      );
      journal.append(id, (state) => [...moves, ...prioritised(state, priority)]);
      const state = journal.state(id);
      return { id, ...state, list: listOf(state), position: positionOf(id, state) };
    });
    all.sort((left, right) => (left.position < right.position ? -1 : 1));
    const queue = all.filter(({ list }) => list === 'waiting');
    const inOrder = [...queue, ...all.filter((one) => !queue.includes(one)).reverse()];
    expect([...new Set(queue.map(({ priority }) => priority))]).toEqual(PRIORITIES);

    for (const where of combinations({
      list: ['all', 'waiting', 'assigned', 'bot'],
      tag: [undefined, 'vip', 'none'],
    }))
      for (const filter of FILTERS) {
        const selection = { ...where, ...filter };
        const pages = [journal.listings.page(selection, undefined, 4)];
        while (pages.at(-1).next) pages.push(journal.listings.page(selection, pages.at(-1).next, 4));

        const expected = inOrder.filter(
          (one) =>
            [one.list, 'all'].includes(where.list) &&
            [...one.tags, undefined].includes(where.tag) &&
            [one.case?.assignee?.id, undefined].includes(filter.assignee) &&
            [one.priority, undefined].includes(filter.priority) &&
            [one.channel, undefined].includes(filter.channel) &&
            (!filter.owedSinceMs || one.case?.owedSinceMs),
        );
        expect(
          pages.flatMap(({ ids }) => ids),
          JSON.stringify(selection),
        ).toEqual(expected.map(({ id }) => id));
      }
  });

  test('each read only ranges of an index, and sort nothing', () => {
    const database = openDatabase(':memory:');
    new Journal(database);

    for (const lists of [['waiting'], ['assigned', 'resolved']])
      for (const filter of FILTERS) {
        const steps = database
          .prepare(`EXPLAIN QUERY PLAN ${pageQuery(lists, filter)}`)
          .all({ ...filter, tag: 'vip', after: '', limit: 51 })
          .map(({ detail }) => detail)
          .filter((step) => !/^(MERGE|LEFT|RIGHT)/.test(step));

        expect(steps).not.toEqual([]);
        for (const step of steps)
          expect(step).toMatch(
            /^SEARCH listings USING COVERING INDEX .*tag=\? AND list=\? AND priority=\? AND channel=\? AND position[<>]\?\)$/,
          );
      }
  });
});

describe('tags', () => {
  /** Two nodes with one conversation, and a function that gives each the other's events. */
  function twoNodes() {
    const nodes = [open(), open()];
    const meet = () => {
      for (const node of nodes) node.merge(nodes.flatMap((other) => other.all('c')));
      return nodes.map((node) => node.state('c').tags.toSorted());
    };
    nodes[0].append('c', (state) => [hello, ...tagged(state, { add: ['old'] })]);
    meet();
    return { nodes, meet };
  }

  test('that two nodes change at once both count', () => {
    const { nodes, meet } = twoNodes();
    nodes[0].append('c', (state) => tagged(state, { add: ['a'], remove: ['old'] }));
    nodes[1].append('c', (state) => tagged(state, { add: ['b'] }));

    expect(meet()).toEqual([
      ['a', 'b'],
      ['a', 'b'],
    ]);
    expect(nodes[1].listings.tagsInUse('').map(({ tag }) => tag)).toEqual(['a', 'b']);
  });

  test("that staff removed are not brought back by another node's bot", () => {
    const { nodes, meet } = twoNodes();
    nodes[0].append(
      'c',
      (state) => tagged(state, { add: ['late'] }),
      (state) => tagged(state, { remove: ['late'] }),
    );
    nodes[1].append('c', (state) => [hello, hello, hello, ...taggedByBot(state, ['late'])]);

    expect(meet()).toEqual([['old'], ['old']]);
  });

  test('and addresses leave no trace when their conversation is erased', () => {
    const journal = open();
    const contact = { type: 'contact', email: 'pat@example.com', isMeant: true };
    journal.append('c', (state) => [hello, contact, ...tagged(state, { add: ['pat'] })]);
    const traces = () => [
      journal.listings.tagsInUse('').length,
      journal.listings.page({ list: 'all' }, undefined, 5).ids.length,
      journal.addresses.conversationsOf({ emails: ['Pat@example.com'] }).length,
    ];
    expect(traces()).toEqual([1, 1, 1]);

    journal.erase(['c']);
    journal.append('c', () => [{ type: 'opened' }]);
    expect(traces()).toEqual([0, 0, 0]);
  });
});
