import { expect } from 'vitest';
import { answering, openMailShop } from '../support/letters.ts';
import { needs } from '../support/programs.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

needs('chromium')('email', () => {
  test('shows in the thread as unverified, and its change is confirmed on a page', async ({ sitDown }) => {
    const shop = await openMailShop({ settings: { shop: { name: 'Fernway' } } });
    const asked = await shop.mail('Hi,\n\nPlease cancel this order.\n\nMei', {
      subject: 'Order A-1057',
      cutText: 'Sent from my <b>phone</b>',
    });
    const bouncedId = asked.letter.messageId.slice(1, -1);
    await shop.mail('', {
      kind: 'bounce',
      cause: '552 mailbox full',
      bouncedId,
      from: 'mailer-daemon@example.com',
    });
    await shop.mail('Here is my receipt.', {
      ...answering(asked.letter),
      dmarc: 'fail',
      files: [{ name: 'receipt.zip', type: '', bytes: Buffer.from('PK') }],
    });

    const path = `/conversations/${asked.conversationId}`;
    const ada = await sitDown(shop, {
      account: await hire(shop, 'Ada'),
      path,
      viewport: { width: 1280, height: 1000 },
    });
    await ada.thread.getByText('The text that was cut').click();
    for (const text of [
      'Sent from my <b>phone</b>',
      'sender not verified',
      'By email, may be forged',
      'mei@example.com bounced',
      '“receipt.zip”',
    ])
      await ada.thread.getByText(text).waitFor();
    await inspect(ada, 'mail');
    await ada.page.setViewportSize({ width: 820, height: 1180 });
    await inspect(ada, 'mail-tablet');

    await ada.page.goto(shop.url + /\/confirm\?\S+/.exec(asked.letter.text)[0]);
    await inspect(ada, 'confirmation');
    await ada.page.getByRole('button', { name: 'Confirm' }).click();
    await ada.page.getByRole('heading', { name: 'Your request is confirmed' }).waitFor();
    expect(ada.page.url()).toBe(`${shop.url}/confirm`);
  });
});
