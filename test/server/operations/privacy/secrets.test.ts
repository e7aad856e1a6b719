import { expect, test } from 'vitest';
import { sampleOrders } from '../../../../server/cli/demo/sample-shop.ts';
import { leave, waiting } from '../../../support/desk.ts';
import { startFake } from '../../../support/fake-server.ts';
import { PHOTO, upload } from '../../../support/files.ts';
import { courtesy, replies, startModel } from '../../../support/model.ts';
import { filesHolding } from '../../../support/privacy.ts';
import { openShop } from '../../../support/shop.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { hire } from '../../../support/staff.ts';

const SECRETS = /4111.?1111.?1111|(?<![\w.-])737(?![\w.-])|Tulip2291/;
const WEBHOOK_SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

const noticesTo = (customer) =>
  customer.received('message:created').filter(({ text }) => /has been hidden|已被隐藏/.test(text));

test('a card and a password reach no file, log, model, email, webhook or socket', async () => {
  const model = await startModel(replies(courtesy('understood')));
  const [smtp, crm] = [await startSmtp(), await startFake(() => ({ status: 200, body: '' }))];
  const settings = {
    email: { from: 'help@shop.example', gatherMs: 1 },
    webhooks: { crm: { url: crm.url, secret: WEBHOOK_SECRET } },
  };
  const env = { SMTP_URL: smtp.url, HOLDLINE_LOG_LEVEL: 'debug' };
  const shop = await openShop({ model, settings, env, ownProcess: true });
  const [guest, kim] = [await shop.guest(), await hire(shop, 'Kim')];

  await guest.ask('My card is 4111 1111 1111 1111, CVV 737');
  await guest.ask('my password is Tulip2291!');
  const { file } = await upload(shop, guest.resumeToken, PHOTO, 'visa_4111_1111_1111_1111.gif');
  await waiting(guest);
  await guest.socket.emitWithAck('message:send', { clientId: 'photo', text: '', files: [file.id] });
  await guest.socket.emitWithAck('email:leave', { email: 'pat@example.com' });
  await guest.send('Refund 4111-1111-1111-1111 please');
  await leave(shop, guest);
  await kim.act(guest, 'messages', { text: 'Hello' });
  await expect.poll(() => smtp.mails).toHaveLength(1);
  await kim.act(guest, 'resolve');
  const back = await shop.guest({ resumeToken: guest.resumeToken });
  const rated = await back.socket.emitWithAck('rating:give', { score: 1, comment: 'pw: Tulip2291!' });
  await shop.api('/search?q=refund');
  await expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);

  const sent = JSON.stringify([model.requests, smtp.mails, crm.requests, guest.events, back.events]);
  expect(`${sent}${shop.logs()}`).not.toMatch(SECRETS);
  expect(filesHolding(shop, /4111.?1111.?1111|CVV 737|Tulip2291/i)).toEqual([]);
  expect(JSON.stringify(model.requests)).toContain('My card is •••• •••• ••••, CVV ••••');
  expect(smtp.mails[0].text).toContain('> Refund •••• •••• •••• please');
  expect([rated.ok, noticesTo(guest).length, noticesTo(back).length]).toEqual([true, 4, 1]);
});

test('a code in the next message is hidden and looked up nowhere, and a real order that looks like a card is found', async () => {
  const [order, ...others] = sampleOrders().filter(({ email }) => email === 'mei@example.com');
  const shop = await openShop({ orders: [{ ...order, id: '4532015112830366' }, ...others] });
  const [mei, guest] = [await shop.signIn(), await shop.guest()];

  await mei.ask('请退到 ４１１１ １１１１ １１１１ １１１１');
  await mei.ask('7373');
  await guest.ask('Where is my order?');

  expect(JSON.stringify([mei.events, await shop.turnsOf(mei)])).not.toMatch(
    /４１１１|4111 ?1111|"7373"|get_order/,
  );
  expect(noticesTo(mei).map(({ text }) => text)).toEqual(Array(2).fill(expect.stringContaining('已被隐藏')));
  expect((await guest.ask('4532015112830366, mei@example.com')).orders).toMatchObject([
    { id: '4532015112830366' },
  ]);
  expect(noticesTo(guest)).toEqual([]);
});
