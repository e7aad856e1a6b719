import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { openDatabase } from '../../../../fallbacks/clients/sqlite.ts';
import { openSharedRows } from '../../../../fallbacks/shared-rows.ts';
import { Journal } from '../../../../server/conversations/journal.ts';
import { Leases } from '../../../../server/operations/nodes/leases.ts';
import { scratchFolder } from '../../../support/scratch.ts';

describe('leases', () => {
  const beat = (node, sentAtMs, readyAtMs = 1) => ({ node, run: '', sentAtMs, readyAtMs, staffOnline: [] });

  function open() {
    const leases = new Leases('b', 5_000);
    leases.readyAtMs = 2;
    leases.hearAll([beat('a', 1)], 0);
    const echo = (fromMs, untilMs) => {
      for (let nowMs = fromMs; nowMs <= untilMs; nowMs += 1_000) leases.hear(beat('b', nowMs), nowMs);
    };
    return { leases, echo };
  }

  test('one lapses after its time, an old beat does not renew it, and the next node leads', () => {
    const { leases, echo } = open();
    echo(0, 4_000);
    expect([leases.isGone('a'), leases.leader()]).toEqual([false, 'a']);

    leases.hear(beat('a', 1), 4_500);
    echo(5_000, 5_000);

    expect([leases.isGone('a'), leases.leader()]).toEqual([true, 'b']);
  });

  test('a jump of the wall clock lets no lease lapse', () => {
    const leases = new Leases('b', 600_000);
    leases.hear(beat('a', 1));

    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
    const isHeard = leases.isHeard('a');
    clock.mockRestore();

    expect(isHeard).toBe(true);
  });

  test('a node that was cut off itself listens for a whole lease before it takes anything over', () => {
    const { leases, echo } = open();

    echo(60_000, 64_000);
    expect([leases.isHeard('a', 64_000), leases.isGone('a')]).toEqual([false, false]);

    echo(65_000, 65_000);
    expect(leases.isGone('a')).toBe(true);
  });

  test('a node that starts again on a clock that was set back is heard', () => {
    const { leases, echo } = open();
    leases.hear(beat('a', 86_400_000), 0);

    leases.hear({ ...beat('a', 4_000), run: 'second' }, 4_000);
    echo(0, 8_000);

    expect(leases.isGone('a')).toBe(false);
  });

  test('nobody leads before it is known who is there', () => {
    const leases = Object.assign(new Leases('b', 5_000), { readyAtMs: 1 });
    expect([leases.leader(), leases.isGone('a')]).toEqual([undefined, false]);
  });
});

test('a message that was stored on two nodes and answered on one is answered on both', () => {
  const [left, right] = [new Journal(openDatabase(':memory:')), new Journal(openDatabase(':memory:'))];
  const sent = { type: 'message', key: 'send:1', message: { author: 'customer', text: 'Hi' } };
  const original = left.append('c', () => [sent]);
  right.merge(left.append('c', () => [{ type: 'delayed' }]));
  const twin = right.append('c', () => [sent]);
  const reply = right.append('c', () => [
    { type: 'message', message: { author: 'bot', text: 'Hello' }, covers: [twin[0].id] },
  ]);

  const news = [left.merge(twin), left.merge(reply), right.merge(original)].map((changed) =>
    changed.get('c'),
  );

  expect(news).toEqual([[], reply, []]);
  expect([left, right].map((journal) => journal.state('c').unanswered)).toEqual([[], []]);
});

test('shared rows end alike on every node, whatever was written where and in whatever order it arrives', () => {
  const tables = {
    people: { key: ['id'], others: ['email'], unique: 'email', isDeletionFinal: true },
    notes: { key: ['id'], others: ['text'] },
  };
  const small = fc.nat(2);
  const step = fc.record({
    node: small,
    verb: fc.constantFrom('hire', 'fire', 'note', 'drop', 'send', 'hear'),
    value: small,
  });

  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 30 }), (steps) => {
    const sent = [];
    const nodes = ['a', 'b', 'c'].map((name) => {
      const path = join(scratchFolder(), 'desk.db');
      const database = openDatabase(path);
      database.exec(
        'CREATE TABLE people (id PRIMARY KEY, email UNIQUE); CREATE TABLE notes (id PRIMARY KEY, text)',
      );
      return { database, rows: openSharedRows(path, tables, name) };
    });
    const send = ({ rows }) => rows.takeWritten((versions) => sent.push(...versions));

    for (const [index, { node, verb, value }] of steps.entries()) {
      const { database, rows } = nodes[node];
      ({
        hire: () => database.exec(`INSERT OR IGNORE INTO people VALUES ('p${index}', 'e${value}')`),
        fire: () => database.exec(`DELETE FROM people WHERE email = 'e${value}'`),
        note: () => database.exec(`REPLACE INTO notes VALUES ('n${value}', 't${index}')`),
        drop: () => database.exec(`DELETE FROM notes WHERE id = 'n${value}'`),
        send: () => send(nodes[node]),
        hear: () => rows.merge(sent.filter((_version, at) => at % 3 !== value).reverse()),
      })[verb]();
    }
    for (let count = -1; count < sent.length; nodes.forEach(send)) {
      count = sent.length;
      for (const { rows } of nodes) rows.merge(sent);
    }

    const [first, ...others] = nodes.map(({ database }) =>
      Object.keys(tables).map((table) => database.prepare(`SELECT * FROM ${table} ORDER BY id`).all()),
    );
    for (const { database, rows } of nodes) [database, rows].map((one) => one.close());
    expect(others).toEqual([first, first]);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
