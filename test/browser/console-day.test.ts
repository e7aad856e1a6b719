import { expect } from 'vitest';
import { listed, untilDelivered } from '../support/changes.ts';
import { movableClock } from '../support/clock.ts';
import { SAM } from '../support/customer.ts';
import { entryOf, leave, waiting } from '../support/desk.ts';
import { sharedMongo, startMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';

const TWO_MINUTES_MS = 120_000;
const REPLY = 'I will ask the warehouse, and you will hear from us tomorrow.';

needs('chromium', 'mongod')('two staff work through a day and the next morning', () => {
  test.for(['up', 'down'])('with MongoDB %s', async (state, { sitDown }) => {
    const isDown = state === 'down';
    const clock = movableClock();
    const mongo = await (isDown ? startMongo() : sharedMongo());
    const shop = await openShop({ mongo, clock, settings: isDown ? { orders: { hedgeMs: 200 } } : {} });
    const storedOrder = () => mongo.db.collection('orders').findOne({ id: 'A-1057' });
    if (isDown) await mongo.kill();

    const accounts = { ada: await hire(shop, 'Ada'), ben: await hire(shop, 'Ben') };
    const prepare = (page) => page.clock.setSystemTime(clock.now());
    const arrive = (account) => sitDown(shop, { account, prepare });
    const [mei, sam] = [await waiting(shop.signIn()), await waiting(shop.signIn(SAM))];
    await mei.send('Has A-1057 left yet? If not, I no longer need it.');

    // Ada answers Mei and puts the case aside. She claims Sam's, and never writes.
    let ada = await arrive(accounts.ada);
    await ada.open('Sam Okafor');
    await ada.button('Claim').click();
    await ada.sees('Ada took the conversation');
    await ada.showList('Waiting');
    await ada.open('Mei Lin');
    await ada.button('Claim').click();
    await ada.sees('Ada took the conversation');
    await ada.reply(REPLY);
    await mei.until('message:created', ({ text }) => text === REPLY);
    await leave(shop, mei);
    await ada.details.getByLabel('Add a tag').fill('Logistics');
    await ada.page.keyboard.press('Enter');
    await ada.sees('Ada added the tag “logistics”');
    await ada.button('Snooze').click();
    await ada.dialog.getByRole('radio', { name: 'Tomorrow' }).check();
    await ada.confirm('Snooze');
    await ada.sees('Ada snoozed it until');

    // She closes her laptop. Only the customer who is waiting live goes back to the queue.
    await ada.page.close();
    await expect.poll(() => shop.api('/staff')).toSatisfy(({ staff }) => !staff.some((one) => one.isOnline));
    clock.advance(TWO_MINUTES_MS);
    await expect.poll(() => entryOf(shop, sam)).toMatchObject({ list: 'waiting' });
    const asleep = await entryOf(shop, mei);
    expect(asleep).toMatchObject({ list: 'snoozed', assignee: { name: 'Ada' } });

    // In the morning the case is hers again, and she hands it to Ben before he is in.
    clock.advance(Date.parse(asleep.snoozedUntil) - clock.now());
    ada = await arrive(accounts.ada);
    await ada.showList('Mine');
    await ada.open('Mei Lin');
    await ada.sees('Its snooze ended');
    await ada.button('Transfer').click();
    await ada.dialog.getByRole('radio', { name: /Ben.*Offline/ }).check();
    await ada.confirm('Transfer');
    await ada.sees('Ada transferred it to Ben');
    clock.advance(TWO_MINUTES_MS);

    const ben = await arrive(accounts.ben);
    await ben.showList('Mine');
    await ben.open('Mei Lin');
    await ben.stored(REPLY).waitFor();
    const order = ben.details.getByRole('group').filter({ hasText: 'A-1057' });
    if ((await order.getAttribute('open')) === null) await order.getByText('A-1057').click();
    await ben.button('Change order A-1057').click();
    await ben.button('Cancel order').click();
    await ben.button('Review').click();
    if (isDown) await ben.dialog.getByText('The change waits for the order system').waitFor();
    await ben.confirm('Confirm');
    await order.getByText(isDown ? 'Waiting for the order system' : 'Refund owed: $49.00').waitFor();
    await ben.button('Resolve').click();
    await ben.button('Reopen').waitFor();

    // Ada finds it again, by its order number and by its tag.
    const names = () => ada.list.locator('.row b').allTextContents();
    for (const words of ['A-1057', 'logistics']) {
      await ada.page.getByRole('searchbox').fill('');
      await ada.showList('Waiting');
      await expect.poll(names).toEqual(['Sam Okafor']);
      await ada.page.getByRole('searchbox').fill(words);
      await expect.poll(names).toEqual(['Mei Lin']);
    }
    await ada.open('Mei Lin');
    await ada.thread.getByText('Ben resolved').waitFor();

    if (isDown) {
      expect(await listed(shop, 'queued')).toHaveLength(1);
      await mongo.start();
    }
    await expect.poll(storedOrder).toMatchObject({ status: 'cancelled' });
    await untilDelivered(shop);
    expect((await storedOrder()).holdline.changes).toHaveLength(1);
    expect(await listed(shop, 'all')).toMatchObject([{ stage: 'done' }]);
    await ada.goTo('Changes');
    await ada.sees('By Ben');
    await ada.sees('Pay the refund of $49.00.');
  });
});
