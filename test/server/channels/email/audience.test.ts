import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { entryOf, leave, waiting } from '../../../support/desk.ts';
import { download, PDF } from '../../../support/files.ts';
import { answering, openMailShop } from '../../../support/letters.ts';
import { customerCommand, filesHolding } from '../../../support/privacy.ts';
import { hire, onShift } from '../../../support/staff.ts';

/** Each shop takes the others for live nodes, until they are listed here. */
const gone = vi.hoisted(() => new Set());
vi.mock('../../../../server/conversations/nodes.ts', async (original) => {
  const { singleNode } = await original();
  return {
    singleNode: (self) => ({
      ...singleNode(self),
      isResponsibleFor: (node) => node === self || gone.has(node),
    }),
  };
});

/** A customer leaves an address and goes, and Kim's reply is mailed there. */
async function mailedChat(shop, kim, connecting, email) {
  const customer = await waiting(connecting);
  await customer.socket.emitWithAck('email:leave', { email });
  await leave(shop, customer);
  await kim.act(customer, 'messages', { text: 'How can I help?' });
  await shop.settled();
  return { customer, answer: { ...answering(shop.smtp.mails.at(-1)), from: email } };
}

async function cancel(shop, kim, orderId, conversationId = undefined) {
  const body = { kind: 'cancel_order', reason: 'no longer needed', conversationId };
  const { card } = await kim.call(`POST /orders/${orderId}/preview`, body);
  await kim.call(`POST /orders/${orderId}/changes`, { ...body, card, clientId: crypto.randomUUID() });
  await expect.poll(() => shop.smtp.mails.at(-1)?.text).toContain(`${orderId} is now cancelled`);
  await shop.settled();
  return shop.smtp.mails.at(-1);
}

test("a stranger whose address a guest left keeps their own mail, and does not get the guest's", async () => {
  const shop = await openMailShop();
  const kim = await hire(shop, 'Kim');
  const { customer, answer } = await mailedChat(shop, kim, shop.guest(), 'mai@example.com');
  const back = await shop.guest({ resumeToken: customer.resumeToken });
  const bytes = Buffer.concat([PDF, Buffer.from('PASSPORTNO')]);
  await shop.mail('Wrong person', { ...answer, files: [{ name: 'my-passport.pdf', type: '', bytes }] });
  const [file] = (await shop.timeline(customer)).find(({ mail }) => mail).message.files;
  expect((await download(shop, customer.resumeToken, file.id)).status).toBe(404);

  await back.send("Don't email mai@example.com, that address is wrong");
  await back.socket.emitWithAck('email:leave', { email: 'sam@example.com' });
  expect((await shop.mail('Still wrong', answer)).conversationId).not.toBe(customer.conversationId);
  await kim.act(customer, 'messages', { text: 'It goes to 12 Elm St' });
  await shop.settled();
  await back.caughtUp();
  expect(back.received('message:created').at(-1).text).toBe('It goes to 12 Elm St');
  expect(shop.smtp.mails).toHaveLength(1);

  // This stranger is erased while staff's replies are theirs.
  const other = await mailedChat(shop, kim, shop.guest(), 'max@example.com');
  const guest = await shop.guest({ resumeToken: other.customer.resumeToken });
  await shop.mail('Who is this?', other.answer);
  await guest.socket.emitWithAck('email:leave', { email: 'pat@example.com' });
  for (const email of ['mai@example.com', 'max@example.com'])
    await customerCommand(shop, ['erase', '--email', email]);
  await expect.poll(() => filesHolding(shop, /PASSPORTNO|my-passport/), { timeout: 5_000 }).toEqual([]);
  await kim.act(guest, 'messages', { text: 'Hi Pat' });
  await guest.caughtUp();
  expect(guest.received('message:created').at(-1).text).toBe('Hi Pat');
});

test("news of staff's change goes to the order's address, and its answer to whoever made it", async () => {
  const shop = await openMailShop();
  const kim = await onShift(shop, 'Kim');
  const { customer, answer } = await mailedChat(shop, kim, shop.signIn(), 'work@example.org');
  await shop.mail('Please cancel A-1057', answer);
  await cancel(shop, kim, 'A-1057', customer.conversationId);
  expect(new Set(shop.smtp.mails.slice(1).flatMap(({ recipients }) => recipients))).toEqual(
    new Set(['mei@example.com']),
  );
  expect((await shop.signIn()).messages.filter(({ action }) => action)).toHaveLength(2);

  const letter = await cancel(shop, kim, 'A-1060');
  const { conversations } = await shop.api('/conversations?list=resolved');
  expect(conversations).toMatchObject([{ latest: { text: expect.stringContaining('A-1060') } }]);
  const objection = await shop.mail('I did not ask for this. Why was my order cancelled?', {
    ...answering(letter),
    from: 'ana@example.com',
  });
  expect(objection).toMatchObject({ letters: [], state: { case: { assignee: { name: 'Kim' } } } });

  const bouncedId = letter.messageId.slice(1, -1);
  await shop.mail('', { kind: 'bounce', cause: '552 full', bouncedId, from: 'mailer-daemon@example.com' });
  expect((await entryOf(shop, objection)).refusedEmail).toEqual({ to: 'ana@example.com', cause: '552 full' });
  await expect.poll(() => JSON.stringify(kim.received('inbox:changed'))).toContain('email_refused');

  // A resolve asks for no rating by email, and still leaves the bot nothing to answer.
  const [sent, shown] = [shop.smtp.mails.length, (await shop.timeline(objection)).length];
  await shop.api(`/conversations/${objection.conversationId}/resolve`, {});
  await shop.settled();
  expect((await shop.timeline(objection)).slice(shown)).toMatchObject([{ move: 'resolved' }]);
  expect(shop.smtp.mails).toHaveLength(sent);
});

test('a workflow sends a POST after a wait if the shop started it, and not if a mail did', async () => {
  const paths = [];
  const server = createServer((request, response) => response.end(`${paths.push(request.url)}`));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const steps = (path) =>
    `steps:\n  - say: Noted\n  - wait: 10ms\n  - http: http://127.0.0.1:${server.address().port}${path}\n    method: POST\n`;
  const flows = {
    'wrap.yaml': `trigger:\n  intent: gift_wrap\n  examples: [can you gift wrap it, add wrapping paper, wrap it as a present]\n${steps('/wrap')}`,
    'late.yaml': `trigger:\n  event: late\n${steps('/late')}`,
  };
  const shop = await openMailShop({ flows });

  const { conversationId } = await shop.mail('can you gift wrap it');
  const other = await shop.mail('Where is A-1042?');
  shop.conversations.signal(other.conversationId, { kind: 'event', name: 'late', data: '{}' });
  await expect
    .poll(() => [shop.conversations.state(conversationId).case?.handoff.reason, paths], { timeout: 5_000 })
    .toEqual([expect.stringContaining('POST'), ['/late']]);
});

test("a node mails its own messages, and another's only once that node is gone", async () => {
  const there = await openMailShop({ email: { gatherMs: 30_000 }, orders: null });
  const here = await openMailShop({ orders: null });
  const id = there.conversations.openByEmail('mei@example.com', 'Hello');
  await there.api(`/conversations/${id}/messages`, { text: 'One' });
  here.conversations.merge(there.conversations.journal.all(id), { isArchived: false });
  const reply = async (text) => {
    await here.api(`/conversations/${id}/messages`, { text });
    await here.settled();
  };

  await reply('Two');
  gone.add(there.conversations.journal.node);
  await reply('Three');
  expect(here.smtp.mails.map(({ text }) => text.match(/One|Two|Three/g))).toEqual([
    ['Two'],
    ['One', 'Three'],
  ]);
});
