import { expect } from 'vitest';
import { SAM } from '../support/customer.ts';
import { entryOf, waiting } from '../support/desk.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { inspect } from './inspect-console.ts';

needs('chromium')('a case in the console', () => {
  test('is never resolved by typing, and can be snoozed, resolved and put back', async ({ sitDown }) => {
    const shop = await openShop({ settings: { desk: { undoResolveMs: 60_000, replyWithinMs: 1_000 } } });
    const account = await hire(shop, 'Ada');
    const [mei, sam] = [await waiting(shop.signIn()), await waiting(shop.signIn(SAM))];
    const path = `/conversations/${mei.conversationId}`;
    const viewport = { width: 1280, height: 800 };
    const ada = await sitDown(shop, { account, path, viewport, timezoneId: 'Asia/Tokyo' });
    const { keyboard } = ada.page;

    await ada.button('Claim').dblclick();
    await ada.sees('Ada took the conversation');
    for (const [focus, sentence] of [
      [ada.thread, 'we will see \n'],
      [ada.thread, 'be back \n'],
      [ada.button('Resolve'), 'ah ha \n'],
    ] as const) {
      await focus.focus();
      await keyboard.type(sentence);
      await keyboard.press('Escape');
    }
    await ada.conversation.getByText('Overdue').waitFor();
    expect((await entryOf(shop, mei)).list).toBe('assigned');

    await keyboard.press('s');
    await ada.dialog.getByRole('radio', { name: 'Another time' }).check();
    const day = new Date(Date.now() + 5 * 86_400_000).toJSON().slice(0, 10);
    await ada.dialog.getByLabel('Day and time').fill(`${day}T15:30`);
    await inspect(ada, 'snooze', 'dialog');
    await ada.confirm('Snooze');
    await ada.sees('Ada snoozed it until');
    expect((await entryOf(shop, mei)).snoozedUntil).toBe(`${day}T06:30:00.000Z`);

    await ada.box.fill('Half a reply');
    await account.act(sam, 'resolve');
    await ada.sees('Resolved Sam Okafor');
    await ada.page.setViewportSize({ width: 820, height: 1180 });
    await inspect(ada, 'undo');
    await ada.button('Undo').click();
    await ada.sees('Undone.');
    expect((await entryOf(shop, sam)).list).toBe('waiting');

    const rows = [await entryOf(shop, sam), await entryOf(shop, mei)];
    const conversations = rows.map(({ id, revision }) => ({ id, upTo: revision }));
    await account.act(sam, 'read', { upTo: sam.handoffNotice.id });
    await account.call('POST /conversations/bulk', { action: 'resolve', conversations });
    await ada.sees('Resolved 2 conversations');
    await ada.sees('Your reply to Mei Lin has not been sent.');
    await keyboard.press('Control+z');
    await ada.button('Unsnooze').click();
    await ada.sees('Ada ended its snooze');
    expect((await entryOf(shop, sam)).list).toBe('waiting');

    await ada.box.fill('');
    await ada.button('Give back to the bot').focus();
    await keyboard.press('Tab');
    await keyboard.press('Enter');
    await ada.sees('Resolved Mei Lin');
    await mei.send('One more thing');
    await ada.sees('Mei Lin wrote again');
  });
});
