import { expect, test } from 'vitest';
import { confirm } from '../../support/changes.ts';
import { entryOf, leave, waiting } from '../../support/desk.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';
import { hire, onShift } from '../../support/staff.ts';

const alerted = (person, kind) =>
  person.until('inbox:changed', ({ changed }) => changed.some(({ alert }) => alert === kind));
const alertsOf = (person) =>
  person.received('inbox:changed').flatMap(({ changed }) => changed.flatMap(({ alert }) => alert ?? []));

test('a mention alerts a colleague, and waits unread for one who is offline', async () => {
  const shop = await openShop();
  const [kim, lee, max] = [await onShift(shop, 'Kim'), await onShift(shop, 'Lee'), await hire(shop, 'Max')];
  const mei = await waiting(shop.signIn());
  const note = { text: '@Lee @Max look', mentions: [lee.id, max.id, kim.id], clientId: 'once' };
  const mentionsOf = async (person) => (await person.call('GET /mentions')).mentions;

  const { id } = await kim.act(mei, 'notes', note);
  await kim.act(mei, 'notes', note);
  expect((await alerted(lee, 'mention')).counts.mentions).toBe(1);
  expect(await mentionsOf(max)).toMatchObject([
    { id, text: note.text, by: { name: 'Kim' }, isRead: false, conversation: { id: mei.conversationId } },
  ]);

  await lee.call(`POST /mentions/${id}/read`);
  await kim.call(`POST /mentions/${id}/read`);
  expect([await mentionsOf(kim), await mentionsOf(lee)]).toMatchObject([[], [{ isRead: true }]]);
  expect([await lee.call('GET /counts'), await max.call('GET /counts')]).toMatchObject([
    { mentions: 0 },
    { mentions: 1 },
  ]);
  expect(alertsOf(kim)).not.toContain('mention');
  expect((await kim.act(mei, 'notes', { text: 'Hi', mentions: ['nobody'] })).error.message).toContain(
    'nobody is not a member',
  );
});

test('a change that needs approval, and a refused email, each give an alert and a mark that lasts', async () => {
  const smtp = await startSmtp();
  const settings = { changes: { approvalAbove: 10 }, email: { from: 'help@shop.example', gatherMs: 1 } };
  const shop = await openShop({ settings, env: { SMTP_URL: smtp.url } });
  const [kim, lee] = [await onShift(shop, 'Kim'), await onShift(shop, 'Lee')];
  await lee.call('PATCH /session', { isAvailable: false });
  const mei = await shop.signIn();
  const card = await mei.ask('Cancel order A-1057');

  await confirm(mei, card, 'awaiting_approval');
  await alerted(kim, 'approval');
  expect((await entryOf(shop, mei)).needsApproval).toBe(true);
  await kim.call(`POST /changes/${card.action.id}/reject`, {});
  expect((await entryOf(shop, mei)).needsApproval).toBe(false);

  await leave(shop, mei);
  smtp.refusals['mei@example.com'] = [550, 550];
  await lee.act(mei, 'messages', { text: 'One' });
  await alerted(lee, 'email_refused');
  expect((await entryOf(shop, mei)).refusedEmail).toEqual({
    to: 'mei@example.com',
    cause: expect.stringContaining('no such mailbox'),
  });
  expect(alertsOf(lee)).not.toContain('approval');

  smtp.refusals = {};
  await lee.act(mei, 'messages', { text: 'Two' });
  await expect.poll(async () => (await entryOf(shop, mei)).refusedEmail).toBeNull();
});
