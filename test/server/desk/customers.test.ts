import { expect, test } from 'vitest';
import { waiting } from '../../support/desk.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';
import { hire } from '../../support/staff.ts';

const LETTER = {
  email: 'Mei@example.com',
  subject: 'Your bottles',
  text: 'They leave on Monday.',
  clientId: 'one',
};

test("staff write first, once, and a customer's page marks which conversations are surely theirs", async () => {
  const smtp = await startSmtp();
  const shop = await openShop({ env: { SMTP_URL: smtp.url }, settings: { email: { gatherMs: 1 } } });
  const [mei, guest, kim] = await Promise.all([shop.signIn(), waiting(shop.guest()), hire(shop, 'kim')]);
  await mei.ask('Hello');
  await guest.send('My email is mei@example.com');

  const { conversationId } = await kim.call('POST /conversations', LETTER);
  expect(await kim.call('POST /conversations', LETTER)).toMatchObject({ conversationId });
  await expect.poll(() => smtp.mails).toHaveLength(1);
  expect(smtp.mails[0]).toMatchObject({
    recipients: ['mei@example.com'],
    text: expect.stringContaining(LETTER.text),
  });
  expect((await kim.call(`GET /conversations/${conversationId}`)).messages).toHaveLength(1);

  expect((await kim.call('GET /customer/conversations?email=mei@example.com')).conversations).toMatchObject([
    { id: conversationId, link: 'mail', subject: 'Your bottles', assignee: { name: 'kim' } },
    { id: guest.conversationId, link: 'typed' },
    { id: mei.conversationId, link: 'verified' },
  ]);
  expect((await kim.call('GET /customer/conversations?customerId=c_17')).conversations).toHaveLength(1);
  expect((await kim.call('GET /customer/orders?customerId=c_23')).orders).toMatchObject([
    { id: 'A-1051' },
    { id: 'A-0987' },
  ]);
  expect((await kim.call('GET /customer/orders')).error.message).toContain(
    'expected an email or a customerId',
  );
  expect((await kim.call('POST /conversations', { ...LETTER, subject: 'Two\nlines' })).httpStatus).toBe(400);
});

test('writing first is refused, with the cause, where email is not set up', async () => {
  const kim = await hire(await openShop(), 'kim');
  expect((await kim.call('POST /conversations', LETTER)).error.message).toContain('SMTP_URL');
});
