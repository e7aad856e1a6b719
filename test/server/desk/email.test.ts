import { expect, test } from 'vitest';
import { movableClock } from '../../support/clock.ts';
import { SAM } from '../../support/customer.ts';
import { leave, timelineOf, waiting } from '../../support/desk.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';
import { hire, onShift } from '../../support/staff.ts';

const settings = {
  shop: { name: 'Fernway' },
  email: { from: 'Fernway <help@shop.example>', replyTo: 'team@shop.example', gatherMs: 1 },
  allowedOrigins: ['https://shop.example'],
};

async function mailingShop(options = {}) {
  const smtp = await startSmtp();
  const given = { settings, env: { SMTP_URL: smtp.url }, ...options };
  const shop = await openShop(given);
  return {
    smtp,
    shop,
    kim: await hire(shop, 'Kim'),
    restart: () => openShop({ ...given, dataDir: shop.dataDir }),
  };
}

const statesOf = async (shop, customer) =>
  (await timelineOf(shop, customer)).flatMap(({ state }) => state ?? []);

test('a reply to a guest who has left is emailed, and their markup stays text', async () => {
  const { smtp, shop, kim } = await mailingShop();
  const guest = await waiting(shop.guest());
  await guest.send('<img src=x onerror=alert(1)>\r\nBcc: other@example.org\r\n.\r\n');
  await guest.socket.emitWithAck('email:leave', { email: 'pat@example.com' });
  await leave(shop, guest);

  await kim.act(guest, 'notes', { text: 'For staff only' });
  await kim.act(guest, 'messages', { text: 'Sorry for the wait. 谢谢' });
  await expect.poll(() => statesOf(shop, guest)).toEqual(['queued', 'sent']);

  const [mail] = smtp.mails;
  expect(smtp.mails).toMatchObject([
    {
      recipients: ['pat@example.com'],
      subject: 'A reply from Fernway support',
      html: false,
      replyTo: { text: 'team@shop.example' },
    },
  ]);
  expect(mail.text).toMatch(
    /^Sorry for the wait. 谢谢\n\nKim\n\nYou wrote:\n> <img src=x onerror=alert\(1\)>\n> Bcc/,
  );
  expect(mail.text).toMatch(/website again.\nhttps:\/\/shop.example\n$/);
  expect(mail.text).not.toContain('staff only');
});

test("an email is in the shop's own wording", async () => {
  const sentences = { en: { emailSubject: 'News from {{ shop }}', emailFooter: 'Fair winds!' } };
  const { smtp, shop, kim } = await mailingShop({ settings: { ...settings, sentences } });
  const guest = await waiting(shop.guest());
  await guest.socket.emitWithAck('email:leave', { email: 'pat@example.com' });
  await leave(shop, guest);

  await kim.act(guest, 'messages', { text: 'Sorry for the wait.' });

  await expect
    .poll(() => smtp.mails)
    .toMatchObject([{ subject: 'News from Fernway', text: expect.stringContaining('Fair winds!') }]);
});

test('a customer who is still there gets no email; signed in, they need leave no address', async () => {
  const { smtp, shop, kim } = await mailingShop();
  const mei = await waiting(shop.signIn());
  expect(mei.handoffNotice.text).toContain("we'll send the reply to mei@example.com");

  await kim.act(mei, 'messages', { text: 'First' });
  await leave(shop, mei);
  await kim.act(mei, 'messages', { text: 'Second' });

  await expect.poll(() => statesOf(shop, mei)).toEqual(['queued', 'sent']);
  expect(smtp.mails).toMatchObject([
    { recipients: ['mei@example.com'], text: expect.stringMatching(/^Second/) },
  ]);
});

test('a reply that was not confirmed before the link broke is emailed', async () => {
  const { smtp, shop, kim } = await mailingShop();
  const mei = await waiting(shop.signIn());
  await kim.act(mei, 'messages', { text: 'Hello' });
  await mei.socket.emitWithAck('message:received');
  const confirmedAtMs = Date.now();
  await expect.poll(Date.now).toBeGreaterThan(confirmedAtMs);
  await kim.act(mei, 'messages', { text: 'Are you there?' });

  mei.socket.io.engine.transport.ws.terminate();

  await expect.poll(() => statesOf(shop, mei)).toEqual(['queued', 'sent']);
  expect(smtp.mails).toMatchObject([{ text: expect.stringMatching(/^Are you there/) }]);
});

test("a guest may give an address unasked and correct it, and an order's does not replace it", async () => {
  const { smtp, shop, kim } = await mailingShop();
  await kim.comeOnline();
  const guest = await waiting(shop.guest());
  for (const text of [
    'I must go, email pat@exmaple.com',
    'Typo: pat@example.com',
    'It is A-1042, under mei@example.com',
  ])
    await guest.send(text);
  await leave(shop, guest);

  await kim.act(guest, 'messages', { text: 'Hello' });
  await expect.poll(() => smtp.mails).toMatchObject([{ recipients: ['pat@example.com'] }]);
});

test('an email waits for `gatherMs` after the last line', async () => {
  const clock = movableClock();
  const email = { ...settings.email, gatherMs: 40_000 };
  const { smtp, shop, kim } = await mailingShop({ clock, settings: { email } });
  const [mei, sam] = [await waiting(shop.signIn()), await waiting(shop.signIn(SAM))];
  for (const customer of [mei, sam]) await leave(shop, customer);

  await kim.act(sam, 'messages', { text: 'Hi' });
  clock.advance(30_000);
  await kim.act(mei, 'messages', { text: 'Hi' });
  clock.advance(10_000);
  await expect.poll(() => smtp.mails).toMatchObject([{ recipients: [SAM.email] }]);
  await kim.act(mei, 'messages', { text: 'It ships today.' });
  clock.advance(40_000);

  await expect.poll(() => smtp.mails[1]?.text).toMatch(/^Hi\n.*It ships today/s);
});

test('an email waits while someone is still typing, and then holds every line', async () => {
  const { smtp, shop, kim } = await mailingShop();
  const [mei, sam] = [await waiting(shop.signIn()), await waiting(shop.signIn(SAM))];
  for (const customer of [mei, sam]) await leave(shop, customer);
  const lee = await onShift(shop, 'Lee');

  await lee.socket.emitWithAck('typing:set', { conversationId: mei.conversationId, isTyping: true });
  for (const customer of [mei, sam]) await kim.act(customer, 'messages', { text: 'Hi' });
  await expect.poll(() => smtp.mails).toMatchObject([{ recipients: [SAM.email] }]);
  await lee.act(mei, 'messages', { text: 'It ships today.' });

  await expect.poll(() => smtp.mails[1]?.text).toMatch(/^Hi\n\nKim\n\nIt ships today.\n\nLee\n/);
});

test('replies wait out a mail outage and a killed service, and arrive once and in order', async () => {
  const { smtp, shop, kim, restart } = await mailingShop({ ownProcess: true });
  const mei = await waiting(shop.signIn());
  await leave(shop, mei);
  await smtp.stop();

  for (const text of ['One', 'Two']) await kim.act(mei, 'messages', { text });
  await shop.until('email', 'down');
  expect((await shop.status()).outbox).toMatchObject({
    pending: 2,
    cause: expect.stringContaining('ECONNREFUSED'),
  });
  await shop.kill();

  const again = await restart();
  await smtp.start();
  await expect.poll(async () => (await again.status()).outbox.pending).toBe(0);
  expect(smtp.mails).toMatchObject([{ text: expect.stringMatching(/^One\n\nTwo\n\nKim\n/) }]);
});

test('a refusal for good is shown to staff, and one for now is tried again', async () => {
  const { smtp, shop, kim } = await mailingShop();
  const mei = await waiting(shop.signIn());
  await leave(shop, mei);
  smtp.refusals['mei@example.com'] = [550, 451, 451, 451];

  await kim.act(mei, 'messages', { text: 'One' });
  await expect.poll(() => statesOf(shop, mei)).toEqual(['queued', 'refused']);
  await kim.act(mei, 'messages', { text: 'Two' });
  await expect.poll(() => statesOf(shop, mei)).toEqual(['queued', 'refused', 'queued', 'sent']);

  expect(smtp.mails).toMatchObject([{ text: expect.stringMatching(/^Two/) }]);
  expect((await timelineOf(shop, mei)).find(({ cause }) => cause).cause).toContain('no such mailbox');
  expect((await shop.api('/outages')).sources.find(({ name }) => name === 'email').outages).toEqual([]);
});
