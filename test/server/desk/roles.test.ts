import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { openSharedRows } from '../../../fallbacks/shared-rows.ts';
import { Accounts } from '../../../server/desk/staff/accounts.ts';
import { TABLES } from '../../../server/operations/nodes/shared-desk.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';
import { CHEAP_PASSWORDS, hire, onShift } from '../../support/staff.ts';

function openNode(name) {
  const path = `${scratchFolder()}/desk.db`;
  const database = openDatabase(path);
  const accounts = new Accounts(database, CHEAP_PASSWORDS);
  const { accounts: table, roles, departures, sessions } = TABLES;
  const rows = openSharedRows(path, { accounts: table, roles, departures, sessions }, name);
  onTestFinished(() => {
    for (const opened of [rows, database]) opened.close();
  });
  return Object.assign(accounts, { rows });
}

/** Two nodes with the admins Ada and Ben, and Cy on the staff. They hear of each other only at `meet`. */
async function nodesApart() {
  const [a, b] = [openNode('a'), openNode('b')];
  const add = async (name, role) => (await a.add({ name, role, email: `${name}@shop.example` })).account;
  const [ada, ben, cy] = [await add('Ada', 'admin'), await add('Ben', 'admin'), await add('Cy', 'staff')];
  function meet() {
    a.rows.takeWritten(b.rows.merge);
    b.rows.takeWritten(a.rows.merge);
    expect(b.all()).toEqual(a.all());
    return a.all().filter(({ role }) => role === 'admin');
  }
  meet();
  return { a, b, ada, ben, cy, meet };
}

const LOSSES = { demote: (node, id) => node.setRole(id, 'staff'), remove: (node, id) => node.remove(id) };

test.for([
  ['demote', 'demote'],
  ['demote', 'remove'],
  ['remove', 'remove'],
])('when nodes that are apart %s one admin and %s the other, one stays', async ([first, second]) => {
  const { a, b, ada, ben, cy, meet } = await nodesApart();
  LOSSES[first](a, ben.id);
  LOSSES[second](b, ada.id);

  const [spared, ...others] = meet();
  expect(others).toEqual([]);
  expect([ada.id, ben.id]).toContain(spared.id);
  expect(b.signedIn(b.beginSession(b.passwordHashOf(spared.email)))).toEqual(spared);
  expect(() => a.remove(spared.id)).toThrow('last admin');

  b.setRole(cy.id, 'admin', spared.id);
  expect(meet().map(({ id }) => id)).toEqual([spared.id, cy.id]);
});

test('a removed admin stays out whatever another node did meanwhile, and a role change keeps a new password', async () => {
  const { a, b, ben, cy, meet } = await nodesApart();
  const token = b.beginSession(b.passwordHashOf(ben.email));
  a.remove(ben.id);
  await b.setPassword(cy);
  const hash = b.passwordHashOf(cy.email);
  a.setRole(cy.id, 'admin');
  b.setRole(ben.id, 'staff');

  expect(meet().map(({ name }) => name)).toEqual(['Ada', 'Cy']);
  expect([b.signedIn(token), b.passwordHashOf(ben.email)]).toEqual([undefined, undefined]);
  expect(a.passwordHashOf(cy.email)).toBe(hash);

  await a.add({ name: 'Ben', role: 'staff', email: ben.email });
  meet();
  expect(b.get(ben.email).role).toBe('staff');
});

test('a role holds at once on an open session, and of two admins who demote each other one stays', async () => {
  const shop = await openShop();
  const [ada, ben] = [await hire(shop, 'Ada', 'admin'), await onShift(shop, 'Ben')];
  const give = (by, { id }, role) => by.call(`PATCH /staff/${id}`, { role });

  expect((await give(ben, ben, 'admin')).httpStatus).toBe(403);
  for (const refused of [
    give(ada, ada, 'staff'),
    give(shop, ada, 'staff'),
    shop.call(`DELETE /staff/${ada.id}`),
  ])
    expect((await refused).error).toMatchObject({
      code: 'conflict',
      message: expect.stringContaining('last admin'),
    });

  expect(await give(ada, ben, 'admin')).toMatchObject({ id: ben.id, role: 'admin' });
  await ben.until('roster:changed', ({ staff }) => staff.every(({ role }) => role === 'admin'));
  expect((await ben.call('GET /session')).me.role).toBe('admin');

  const replies = await Promise.all([give(ada, ben, 'staff'), give(ben, ada, 'staff')]);
  expect(replies.map(({ httpStatus }) => httpStatus).sort()).toEqual([200, 403]);
  expect((await shop.api('/staff')).staff.map(({ role }) => role).sort()).toEqual(['admin', 'staff']);
});
