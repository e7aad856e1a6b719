import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { MEI, SAM } from '../support/customer.ts';
import { attach, PDF, PHOTO, upload } from '../support/files.ts';
import { says, startModel } from '../support/model.ts';
import { needs } from '../support/programs.ts';
import { openShop } from '../support/shop.ts';
import { hire, onShift } from '../support/staff.ts';
import { test } from './console-window.ts';
import { photograph } from './fixture.ts';
import { tapWire } from './wire.ts';

async function waiting(shop, claims = MEI) {
  const customer = await shop.signIn(claims);
  await customer.ask('Talk to a person');
  return customer;
}

/** Mei is waiting, and Ada has her conversation open. */
async function adaWithMei(sitDown, { prepare = undefined, ...options } = {}) {
  const shop = await openShop(options);
  const account = await hire(shop, 'Ada');
  const mei = await waiting(shop);
  const ada = await sitDown(shop, { account, prepare, path: `/conversations/${mei.conversationId}` });
  await ada.box.waitFor();
  return { shop, account, mei, ada };
}

const writtenByStaff = async (shop, { conversationId }) =>
  (await shop.api(`/conversations/${conversationId}`)).messages
    .filter(({ author }) => author === 'human')
    .map(({ text }) => text);

needs('chromium')('the inbox', () => {
  test("shows a colleague's reply after being offline, with no refresh", async ({ sitDown }) => {
    let wire: Awaited<ReturnType<typeof tapWire>>;
    const prepare = async (page) => {
      wire = await tapWire(page);
    };
    const { shop, mei, ada } = await adaWithMei(sitDown, { prepare });
    // Severed before its handshake, the link would be missed only at the connect timeout.
    await expect.poll(async () => (await shop.api('/staff')).staff).toMatchObject([{ isOnline: true }]);
    const ben = await hire(shop, 'Ben');

    await wire.sever();
    await ada.sees('Connection lost');
    await ben.act(mei, 'messages', { text: 'Ben here.' });
    wire.mend();

    await ada.stored('Ben here.').waitFor();
    await ada.sees('Nobody is waiting');
    await ada.page.getByText('Connection lost').waitFor({ state: 'detached' });
  });

  test("keeps markup in a customer's name and text as text", async ({ sitDown }) => {
    const name = '<img src=x onerror=alert(1)>';
    const text = '<b id=bold>Hi</b> javascript:alert(1) https://example.com/a?b=1.';
    const shop = await openShop();
    const ada = await sitDown(shop, { account: await hire(shop, 'Ada') });
    await (await waiting(shop, { ...MEI, name })).send(text);

    await ada.open(name);
    const links = ada.stored(text).getByRole('link');
    expect(await links.getAttribute('href')).toBe('https://example.com/a?b=1');
    await ada.list.getByRole('searchbox').fill('bold');
    await ada.row('<b id=bold>').locator('mark').waitFor();

    expect(await ada.page.locator('main img, #bold').count()).toBe(0);
  });

  test("enlarges a customer's photo, and downloads their PDF", async ({ sitDown }) => {
    const shop = await openShop();
    const guest = await shop.guest();
    const photo = (await attach(shop, guest, PHOTO)).file;
    const { file: pdf } = await upload(shop, guest.resumeToken, PDF, 'receipt.pdf');
    await guest.socket.emitWithAck('message:send', { clientId: 'pdf', text: '', files: [pdf.id] });
    const ada = await sitDown(shop, {
      account: await hire(shop, 'Ada'),
      path: `/conversations/${guest.conversationId}`,
    });

    const [download] = await Promise.all([
      ada.page.waitForEvent('download'),
      ada.thread.getByRole('link', { name: pdf.name }).click(),
    ]);
    expect(await readFile(await download.path())).toEqual(PDF);

    await ada.button(`Enlarge ${photo.name}`).click();
    await expect.poll(() => ada.dialog.getByRole('img').evaluate((image) => image.naturalWidth)).toBe(1);
  });

  test('does not resolve over a message that is not yet on screen', async ({ sitDown }) => {
    const { mei, ada } = await adaWithMei(sitDown);
    await ada.page.route('**/timeline', (route) => route.abort());
    await mei.send('One more thing');

    await ada.button('Resolve').click();
    await ada.confirm('Resolve');

    await ada.sees('The customer has just written again.');
  });

  test('points to a message that came below the screen, and neither reads nor resolves over it', async ({
    sitDown,
  }) => {
    const { mei, ada } = await adaWithMei(sitDown);
    await ada.button('Claim').click();
    await ada.box.fill('A line\n'.repeat(80));
    await ada.box.press('Enter');
    await ada.stored('A line').waitFor();
    await ada.showList('Mine');
    await ada.thread.evaluate(async (thread) => {
      thread.scrollTo(0, 0);
      await new Promise((resolve) => new IntersectionObserver(resolve).observe(thread));
    });

    await mei.send('One more thing');
    await ada.button('1 new message').waitFor();
    await photograph(ada.page, 'console-new-message');
    await ada.button('Resolve').click();
    await ada.sees('The customer has just written again.');
    await ada.row('Mei Lin').getByText('unread').waitFor();

    await ada.button('1 new message').click();
    await ada.row('Mei Lin').getByText('unread').waitFor({ state: 'detached' });
    await ada.button('Resolve').click();
    await ada.sees('Ada resolved it');
  });

  test("asks before stray keys end a waiting conversation, or a colleague's", async ({ sitDown }) => {
    const { shop, mei, ada } = await adaWithMei(sitDown);
    await ada.page.keyboard.type('hello');
    await ada.dialog.getByText('Mei Lin is waiting for a person').waitFor();
    await ada.confirm('Cancel');

    await (await onShift(shop, 'Ben')).act(mei, 'claim');
    await ada.sees('Ben has this conversation.');
    await ada.page.keyboard.press('b');
    await ada.dialog.getByText('Ben has it.').waitFor();
    await ada.confirm('Give back');

    await ada.sees('Ada gave it back to the bot');
  });

  test('pages a long queue, and steps on from a conversation that has left it', async ({ sitDown }) => {
    const shop = await openShop();
    const account = await hire(shop, 'Ada');
    const customers = [];
    for (let count = 1; count <= 53; count++) {
      customers.push(await waiting(shop, { ...MEI, sub: `c${count}`, name: `Number ${count}.` }));
    }
    const ada = await sitDown(shop, { account });
    const names = () => ada.list.locator('li b').allInnerTexts();
    await expect.poll(names).toHaveLength(50);

    await ada.row('Number 50.').scrollIntoViewIfNeeded();
    await expect.poll(names).toEqual(customers.map((_customer, index) => `Number ${index + 1}.`));

    await ada.open('Number 51.');
    await account.act(customers[50], 'resolve');
    await ada.row('Number 51.').waitFor({ state: 'detached' });
    await ada.page.keyboard.press('J');
    await ada.conversation.getByRole('heading', { name: 'Number 52.' }).waitFor();
  });

  test('searches, opens a result and returns to a list by keys alone', async ({ sitDown }) => {
    const { shop, ada } = await adaWithMei(sitDown);
    const { keyboard } = ada.page;
    await (await waiting(shop, SAM)).send('我的包裹还没有到');

    await keyboard.type('/包裹\n');
    await ada.row('Sam Okafor').locator('mark').waitFor();
    await keyboard.press('j');
    await ada.conversation.getByRole('heading', { name: 'Sam Okafor' }).waitFor();
    await keyboard.press('2');

    await ada.sees('You have no conversations');
  });

  test('makes a new line with Enter on a touch screen, and sends with the button', async ({ sitDown }) => {
    const shop = await openShop();
    const [account, mei] = [await hire(shop, 'Ada'), await waiting(shop)];
    const ada = await sitDown(shop, {
      account,
      hasTouch: true,
      path: `/conversations/${mei.conversationId}`,
    });

    await ada.box.pressSequentially('Hello\nMei');
    await ada.button('Send').tap();
    await ada.box.fill('Bye');
    await ada.box.press('Control+Enter');

    await expect.poll(() => writtenByStaff(shop, mei)).toEqual(['Hello\nMei', 'Bye']);
  });

  test('erases drafts at sign-out, after a warning, and keeps the preferences', async ({ sitDown }) => {
    const { ada } = await adaWithMei(sitDown);
    await ada.box.fill('Half a reply');
    await ada.visit('/team');
    await ada.button(/Your account/).click();
    await ada.button('Dark').click();

    await ada.button('Sign out').click();
    await ada.confirm('Sign out');

    await ada.signInHeading.waitFor();
    expect(await ada.page.evaluate(() => Object.keys(localStorage))).toEqual([
      'holdline-console:preferences',
    ]);
    expect(await ada.page.getByLabel('Email').evaluate((field) => field.matches(':focus'))).toBe(true);
  });

  test('keeps a reply and a note apart, and both through a reload', async ({ sitDown }) => {
    const { ada } = await adaWithMei(sitDown);
    await ada.box.fill('Half a reply');
    await ada.button('Note').click();
    await ada.box.fill('Half a note');

    await ada.page.reload();

    expect(await ada.box.inputValue()).toBe('Half a note');
    await ada.button('Reply').click();
    expect(await ada.box.inputValue()).toBe('Half a reply');
  });

  test('keeps a reply whose answer was lost, and sends it again only once', async ({ sitDown }) => {
    const { shop, mei, ada } = await adaWithMei(sitDown);
    await ada.page.route('**/messages', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await ada.box.fill('Hello Mei');
    await ada.box.press('Enter');
    await ada.thread.getByText('Not sent').waitFor();

    await ada.page.reload();
    await ada.button('Send again').click();

    await expect.poll(() => ada.thread.getByText('Hello Mei').count()).toBe(1);
    expect(await writtenByStaff(shop, mei)).toEqual(['Hello Mei']);
  });

  test('does not send on the Enter that picks a Chinese word', async ({ sitDown }) => {
    const { shop, mei, ada } = await adaWithMei(sitDown);
    await ada.box.fill('你');
    await ada.box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
    await ada.box.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });

    await ada.reply('你好');

    expect(await writtenByStaff(shop, mei)).toEqual(['你好']);
  });

  test('saves a reply, and fills it in after a slash', async ({ sitDown }) => {
    const { ada } = await adaWithMei(sitDown);
    await ada.goTo('Saved replies');
    await ada.button('New saved reply').click();
    await ada.dialog.getByLabel('Title').fill('Greeting');
    await ada.dialog.getByLabel('Text').fill('Hi {customer}, this is {me}.');
    await ada.confirm('Save');
    await ada.button('Edit Greeting').waitFor();
    await ada.page.goBack();

    await ada.box.pressSequentially('/gre');
    await ada.page.getByRole('option', { name: 'Greeting' }).waitFor();
    await ada.box.press('Enter');

    await expect.poll(() => ada.box.inputValue()).toBe('Hi Mei Lin, this is Ada.');
  });

  test("flags what nothing supports in the model's draft", async ({ sitDown }) => {
    const model = await startModel(says('I have refunded $20.'));
    const { shop, mei, ada } = await adaWithMei(sitDown, { model, env: { HOLDLINE_ROUTING: 'auto' } });

    await ada.button('Draft').click();

    await ada.sees('Check before sending.');
    expect(await ada.box.inputValue()).toBe('I have refunded $20.');
    expect(await writtenByStaff(shop, mei)).toEqual([]);
  });

  test('obeys single keys, but not in a field or once they are off', async ({ sitDown }) => {
    const { shop, mei, ada } = await adaWithMei(sitDown);
    const { keyboard } = ada.page;
    await waiting(shop, SAM);
    await ada.row('Sam Okafor').waitFor();

    await keyboard.press('j');
    await ada.conversation.getByRole('heading', { name: 'Sam Okafor' }).waitFor();
    await keyboard.press('c');
    await keyboard.type('be back');
    await ada.sees('Ada took the conversation');
    expect(await ada.box.inputValue()).toBe('be back');
    await keyboard.press('Escape');
    await keyboard.press('Control+e');
    await ada.dialog.getByText('Your reply has not been sent.').waitFor();
    await ada.confirm('Resolve');
    await ada.sees('Ada resolved it');

    await keyboard.press('?');
    await ada.dialog.getByRole('switch').click();
    await keyboard.press('Escape');
    await ada.open('Mei Lin');
    await keyboard.press('e');
    await ada.note('Still here');
    expect((await shop.api(`/conversations/${mei.conversationId}`)).list).toBe('waiting');
  });

  test('warns of leaving a live customer with someone offline, and alerts someone online', async ({
    sitDown,
  }) => {
    const { shop, ada } = await adaWithMei(sitDown);
    const ben = await onShift(shop, 'Ben');
    await hire(shop, 'Cleo');

    await ada.button('Transfer').click();
    await ada.dialog.getByRole('radio', { name: 'Cleo' }).check();
    await ada.sees('The customer is waiting in the chat.');
    await ada.dialog.getByRole('radio', { name: 'Ben' }).check();
    await ada.confirm('Transfer');

    await ada.sees('Ada transferred it to Ben');
    await ben.until('inbox:changed', ({ changed }) => changed[0].alert === 'assigned');
  });

  test('sounds and shows an alert for a customer who starts to wait', async ({ sitDown }) => {
    const alerts = [];
    const prepare = async (page) => {
      await page.exposeFunction('alerted', (what) => alerts.push(what));
      await page.addInitScript(`
        document.hasFocus = () => false;
        OscillatorNode.prototype.stop = () => alerted('sound');
        Notification = class {
          static permission = 'granted';
          static requestPermission = async () => 'granted';
          constructor(title) { alerted(title); }
        };`);
    };
    const { shop, ada } = await adaWithMei(sitDown, { prepare });
    await ada.button(/Your account/).click();
    await ada.page.getByRole('switch', { name: 'Desktop alerts' }).click();

    await waiting(shop, SAM);

    await expect
      .poll(() => new Set(alerts))
      .toEqual(new Set(['sound', 'Sam Okafor is waiting for a person']));
  });

  test('reads earlier pages of a long thread on scrolling up', async ({ sitDown }) => {
    const { shop, mei, ada } = await adaWithMei(sitDown);
    for (let count = 1; count <= 110; count++) {
      await shop.api(`/conversations/${mei.conversationId}/notes`, { text: `Note ${count}.` });
    }
    await ada.page.reload();
    await ada.stored('Note 110.').waitFor();
    expect(await ada.stored('Note 1.').count()).toBe(0);

    await ada.thread.evaluate((thread) => thread.scrollTo(0, 0));

    await ada.stored('Note 1.').waitFor();
    expect(await ada.stored('Private note').count()).toBe(110);
    expect(await ada.thread.evaluate((thread) => thread.scrollTop)).toBeGreaterThan(0);
  });
});
