import { expect } from 'vitest';
import { needs } from '../support/programs.ts';
import { inspect, test } from './fixture.ts';
import { visitShopSite, watchStorage } from './shop-site.ts';

needs('chromium')('a card in the composer', () => {
  test('is hidden in the bubble and in storage, also while it cannot be sent', async ({ page, chat }) => {
    const shop = await visitShopSite(page);
    await chat.launcher.click();
    await chat.ask('Hello');
    const stored = await watchStorage(page);

    await chat.send('My card is 4111 1111 1111 1111, CVV 737');
    await chat.replies.getByText('has been hidden').waitFor();
    await inspect(page, 'secret');
    await shop.stop();
    await chat.send('my password is Tulip2291!');

    await chat.unsent.getByText('my password is ••••').waitFor();
    expect(await chat.questions.allTextContents()).toContain('My card is •••• •••• ••••, CVV ••••');
    expect(await stored()).toContain('my password is ••••');
    expect(await stored()).not.toMatch(/4111 1111|CVV 737|Tulip/);
  });
});
