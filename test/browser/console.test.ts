import { expect } from 'vitest';
import { MEI } from '../support/customer.ts';
import { startMongo } from '../support/mongo.ts';
import { needs } from '../support/programs.ts';
import { hire } from '../support/staff.ts';
import { test } from './console-window.ts';
import { signIn, visitShopSite } from './shop-site.ts';

const NOTE = 'She sounds worried, so go gently';

/** Holds back a console's claim until the result is called, as a slow network would. */
async function delayClaim({ page, button }) {
  const held = new Promise((resolve) => page.route('**/claim', resolve));
  await button('Claim').click();
  const route = await held;
  return () => route.continue();
}

async function handOffAndResolve(shop, { page, chat, sitDown }) {
  const account = await hire(shop, 'Ada');
  const ada = await sitDown(shop);
  await ada.signIn(account);
  const ben = await sitDown(shop, { account: await hire(shop, 'Ben') });
  await signIn(page, () => MEI);
  await chat.launcher.click();
  await chat.ask('Where is A-1042?');

  await chat.askForPerson();
  await chat.place.waitFor();
  await expect.poll(() => ada.page.title()).toMatch(/^\(1\) Inbox/);
  await Promise.all([ada.open('Mei Lin'), ben.open('Mei Lin')]);
  await ada.row('Mei Lin').getByText('unread').waitFor({ state: 'detached' });
  await ada.details.getByText('Verified by the shop').waitFor();
  await ada.details.getByText('Travel headphones · Black').first().waitFor();
  await ada.details.getByText('Visa ending in 4242').first().waitFor();

  const letBenClaim = await delayClaim(ben);
  await ada.button('Claim').click();
  await chat.heading.getByText('You are talking with Ada').waitFor();
  await letBenClaim();
  await ben.sees('Ada already has this conversation.');
  await ben.sees('Replying takes it from them.');

  await ada.box.fill('Hello');
  await ben.sees('Ada is typing…');
  await ada.reply('Hello Mei, how can I help?');
  await chat.transcript.getByText('Hello Mei, how can I help?').waitFor();
  await chat.draft.fill('Will it');
  await ada.sees('Mei Lin is typing…');
  await chat.send('Will it come by Friday?');
  await ada.stored('Will it come by Friday?').waitFor();

  await ben.note(NOTE);
  await ada.stored(NOTE).waitFor();
  await ada.reply('It should.');

  await ada.button('Give back to the bot').click();
  await ben.sees('Ada gave it back to the bot');
  expect(await (await chat.ask('Where is A-1057?')).innerText()).toContain('A-1057');

  await ada.button('Resolve').click();
  await chat.rate(5, 'Very kind');
  await ben.thread.getByText('Very kind').waitFor();
  await ben.showList('Resolved');
  await ben.row('Mei Lin').getByRole('img', { name: '5 out of 5' }).waitFor();
  expect(await chat.transcript.innerText()).not.toContain(NOTE);
  return ada;
}

needs('chromium')('a customer and two staff', () => {
  test('go from a handoff to a rating', async ({ page, chat, sitDown }) => {
    await handOffAndResolve(await visitShopSite(page), { page, chat, sitDown });
  });
});

needs('chromium', 'mongod')('a customer and two staff, with MongoDB dead and no model', () => {
  test('sign in, and go from a handoff to a rating', async ({ page, chat, sitDown }) => {
    const mongo = await startMongo();
    const shop = await visitShopSite(page, { mongo });
    await mongo.kill();
    await shop.until('mongodb', 'down');

    const ada = await handOffAndResolve(shop, { page, chat, sitDown });

    await ada.details.getByText(/From the backup, .* old/).waitFor();
    await ada.page.getByRole('link', { name: 'See what it affects' }).click();
    await ada.sees('Orders are read from the backup');
  });
});
