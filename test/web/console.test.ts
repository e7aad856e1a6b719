import { describe, expect, test, vi } from 'vitest';
import { leftToDo } from '../../web/console/changes/wording.ts';
import { mentionedIn } from '../../web/console/composer/mentioned.ts';
import { repliesFor, slashAt } from '../../web/console/composer/slash.ts';
import { toLines, withNewest } from '../../web/console/conversation/timeline.ts';
import { span } from '../../web/console/format/time.ts';
import { fromWallClock, toWallClock } from '../../web/console/format/wall-clock.ts';
import { weekOf } from '../../web/console/health/uptime.ts';
import { withChanges } from '../../web/console/inbox/row-order.ts';
import { Refusal } from '../../web/console/service/client.ts';
import { paged } from '../../web/console/service/pages.ts';
import { Resource } from '../../web/console/service/resource.ts';

const ids = ({ items }) => items.map(({ id }) => id).join('');

test('what the order system leaves to do after a return is among the tasks', () => {
  const cause = 'Shopify has only a return request. Approve it there.';
  expect(leftToDo({ stage: 'done', change: { kind: 'return_items' }, cause })).toContain(cause);
});

describe('a resource', () => {
  /** Each read waits in `reads` for the test to end it. */
  function slowResource() {
    const reads = [];
    const read = () => new Promise((resolve, reject) => reads.push({ resolve, reject }));
    const begun = async (count) => {
      await expect.poll(() => reads.length).toBe(count);
      return reads.at(-1);
    };
    return { resource: new Resource({ read }, () => {}), reads, begun };
  }

  test('makes one more read, however many are asked for during the first', async () => {
    const { resource, reads, begun } = slowResource();
    resource.reload();
    const first = await begun(1);

    const later = Promise.all([resource.reload(), resource.reload(), resource.reload()]);
    first.resolve('old');
    (await begun(2)).resolve('new');
    await later;

    expect([resource.data, reads.length]).toEqual(['new', 2]);
  });

  test('keeps news that came while a read was under way', async () => {
    const { resource, begun } = slowResource();
    const loaded = resource.reload();
    const read = await begun(1);

    resource.edit((rows) => [...rows, 'news']);
    read.resolve(['row']);
    await loaded;

    expect(resource.data).toEqual(['row', 'news']);
  });

  test('keeps its data when a read fails', async () => {
    const { resource, begun } = slowResource();
    resource.reload();
    (await begun(1)).resolve('shown');

    const failed = resource.reload();
    (await begun(2)).reject(new Refusal({ code: 'unavailable', message: 'busy' }));
    await failed;

    expect(resource).toMatchObject({ data: 'shown', error: { message: 'Busy' } });
  });
});

describe('a list', () => {
  const entry = (id, position, list = 'waiting', assignee = null) => ({ id, position, list, assignee });
  const items = [entry('a', '2'), entry('b', '4')];

  test.for([
    ['takes a newcomer in its order', [entry('c', '3')], null, 'acb'],
    ['drops one that moved to another list', [entry('a', '2', 'bot')], null, 'b'],
    ['takes one at its end', [entry('c', '9')], null, 'abc'],
    ['leaves one that belongs to a later page', [entry('c', '9')], 'more', 'ab'],
    ['keeps its last row when that changes', [entry('b', '4')], 'more', 'ab'],
  ])('%s', ([, changed, next, expected]) => {
    expect(ids(withChanges({ items, next }, changed, { list: 'waiting' }))).toBe(expected);
  });

  test("of one's own is newest first, without a colleague's", () => {
    const held = (id, position, by) => entry(id, position, 'assigned', { id: by });
    const changed = [held('a', '1', 'me'), held('b', '2', 'ben'), held('c', '3', 'me')];

    expect(ids(withChanges({ items: [], next: null }, changed, { list: 'assigned', assignee: 'me' }))).toBe(
      'ca',
    );
  });

  test('that is filtered takes only what passes, with the queue first', () => {
    const row = (id, position, list, more = {}) => ({
      ...entry(id, position, list),
      ...{ tags: ['vip'], priority: 'high', channel: 'email', dueAt: '2020-01-01T00:00:00Z', ...more },
    });
    const passing = [row('a', '1', 'assigned'), row('b', '2', 'snoozed'), row('c', '9', 'waiting')];
    const failing = [
      { tags: [] },
      { priority: 'low' },
      { channel: 'widget' },
      { dueAt: null },
      { dueAt: '2999-01-01T00:00:00Z' },
    ];
    const changed = [...passing, ...failing.map((more, index) => row(`${index}`, '3', 'waiting', more))];
    const filter = { list: 'all', tag: 'vip', priority: 'high', channel: 'email', overdue: true };

    expect(ids(withChanges({ items: [], next: null }, changed, filter))).toBe('cba');
  });

  test('is read again to the length that it had', async () => {
    const page = async (after = '0') => ({ items: [{ id: after }], next: `${Number(after) + 1}` });
    const { read, readMore } = paged(({ id }) => id, page);

    expect(ids(await read(await readMore(await read())))).toBe('01');
  });
});

describe('a thread', () => {
  const page = (letters, hasMore) => ({ items: [...letters].map((id) => ({ id })), hasMore });
  const message = (id, author, replyTo) => ({ type: 'message', id, message: { id, author, replyTo } });
  const turn = (replyTo, outcome) => ({ type: 'turn', trace: { replyTo, outcome } });

  test('keeps its older pages, unless a gap would follow them', () => {
    expect(withNewest(page('abc', false), page('cde', true))).toEqual(page('abcde', false));
    expect(withNewest(page('abc', false), page('xyz', true))).toEqual(page('xyz', true));
  });

  test("hangs a trace and an email's latest state from their messages", () => {
    const email = (state) => ({ type: 'email', messageId: 'c', state });
    const lines = toLines([
      message('b', 'bot', 'a'),
      turn('a', 'answered'),
      message('c', 'human'),
      turn('x', 'cancelled'),
      email('queued'),
      email('sent'),
    ]);

    expect(lines).toMatchObject([
      { trace: { replyTo: 'a' } },
      { email: { state: 'sent' } },
      { type: 'turn' },
    ]);
  });
});

test.for([
  ['/ref', 'ref'],
  ['Hello /', ''],
  ['and/or', undefined],
  ['see https://example.com/a', undefined],
  ['1 / 2', undefined],
])('the slash in %j asks for %j', ([text, query]) => {
  expect(slashAt(text, text.length)?.query).toBe(query);
});

test.for([
  ['/refund policy', ['Refund policy', 'Old refund policy']],
  ['/policy refund ', ['Old refund policy', 'Refund policy']],
  ['Hello. /refund/return', ['Refund/return']],
  ['/five days', ['Refund policy']],
  ['/refund polcy', []],
  ['It is under /account and then Orders', undefined],
  ['/refund\nis a command', undefined],
])('%j offers the saved replies %j', ([text, titles]) => {
  const replies = [
    { title: 'Old refund policy', text: 'A month.' },
    { title: 'Refund policy', text: 'Five days.' },
    { title: 'Refund/return', text: 'Which?' },
  ];
  const slash = slashAt(text, text.length);
  expect((slash && repliesFor(slash, replies))?.map(({ title }) => title)).toEqual(titles);
});

test.for([
  ['@Ann Lee, look', [], '2'],
  ['(@ann) and @Ann', [], '1'],
  ['@Anna, me@Ann.example, https://social.example/@Ann', [], ''],
  ['@Sam look', ['4'], '4'],
  ['@Sam look', [], '34'],
  ['picked, then deleted', ['4'], ''],
  ['请@小王看一下', [], '5'],
])('the note %j, with %j picked, mentions %j', ([text, pickedIds, expected]) => {
  const staff = ['Ann', 'Ann Lee', 'Sam', 'Sam', '小王'].map((name, index) => ({ id: `${index + 1}`, name }));
  expect(ids({ items: mentionedIn(text, staff, pickedIds) })).toBe(expected);
});

test.for([
  [-5, '0s'],
  [59_999, '59s'],
  [252_000, '4m 12s'],
  [3_605_000, '1h'],
  [90_000_000, '1d 1h'],
])('%i ms reads %s', ([ms, text]) => {
  expect(span(ms)).toBe(text);
});

test.for([
  ['2027-01-10T02:00', 'Asia/Kolkata', '2027-01-09T20:30:00.000Z'],
  ['2027-03-14T03:30', 'America/New_York', '2027-03-14T07:30:00.000Z'],
  ['2027-01-10T02:00', 'UTC', '2027-01-10T02:00:00.000Z'],
])('%s in %s is %s', ([wallClock, zone, instant]) => {
  expect(fromWallClock(wallClock, zone)).toBe(instant);
  expect(toWallClock(Date.parse(instant), zone)).toBe(wallClock);
});

test("a source's week tells unknown time from good, and a blip from an outage", () => {
  const outages = [
    { from: '2027-01-10T11:59:30Z', until: null },
    { from: '2027-01-10T07:00:00Z', until: '2027-01-10T08:00:00Z' },
  ];
  const week = weekOf(
    { since: '2027-01-10T04:00:00Z', outages, unknown: [] },
    Date.parse('2027-01-10T12:00:00Z'),
  );

  expect(week.slice(-4).map(({ state }) => state)).toEqual(['unknown', 'up', 'down', 'blip']);
});

test('time when Holdline was off is neither up nor down', () => {
  const history = {
    since: '2027-01-09T00:00:00Z',
    outages: [{ from: '2027-01-10T02:00:00Z', until: '2027-01-10T09:00:30Z' }],
    unknown: [{ from: '2027-01-10T03:00:00Z', until: '2027-01-10T09:00:00Z' }],
  };
  const week = weekOf(history, Date.parse('2027-01-10T12:00:00Z'));

  expect(week.slice(-5).map(({ state }) => state)).toEqual(['up', 'down', 'unknown', 'unknown', 'blip']);
});

test('a year that does not have four digits is refused with its cause', () => {
  for (const typed of ['20271-01-10T02:00', '9999-12-31T23:00', ''])
    expect(() => fromWallClock(typed, 'America/New_York')).toThrow('a year of four digits');
});

test('what the service no longer has leaves the screen, and what could not be reached stays', async () => {
  const read = vi.fn().mockResolvedValueOnce('a plan');
  for (const code of ['unreachable', 'not_found'])
    read.mockRejectedValueOnce(new Refusal({ code, message: code }));
  const resource = new Resource({ read }, () => {});

  for (const shown of ['a plan', 'a plan', undefined]) {
    await resource.reload();
    expect(resource.data).toBe(shown);
  }
});
