import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { TYPING_LASTS_MS } from '../../server/protocol/chat.ts';
import { MEI, SAM } from '../support/customer.ts';
import { needs } from '../support/programs.ts';
import { hire, onShift } from '../support/staff.ts';
import type { ChatWindow } from './chat-window.ts';
import { inspect, photograph, test } from './fixture.ts';
import { signIn, visitShopSite } from './shop-site.ts';
import { framesSentBy, tapWire } from './wire.ts';

/** Mei has the chat open, and Robin is at the desk. */
async function openDesk(page: Page, chat: ChatWindow) {
  const shop = await visitShopSite(page);
  const robin = await onShift(shop, 'Robin');
  const mei = await shop.signIn(MEI);
  await signIn(page, () => MEI);
  await chat.launcher.click();

  async function ratingOnRecord() {
    const { items } = await shop.api(`/conversations/${mei.conversationId}/timeline`);
    return items.findLast(({ type }) => type === 'rating');
  }

  return { shop, robin, mei, ratingOnRecord };
}

async function openResolved(page: Page, chat: ChatWindow) {
  const desk = await openDesk(page, chat);
  await chat.askForPerson();
  await desk.robin.act(desk.mei, 'messages', { text: 'I have sent a new one.' });
  await desk.robin.act(desk.mei, 'resolve');
  await chat.rating.waitFor();
  return desk;
}

/** A guest is in the queue, and nobody is at the desk. */
async function waitAlone(page: Page, chat: ChatWindow) {
  const shop = await visitShopSite(page);
  const robin = await hire(shop, 'Robin');
  await chat.launcher.click();
  await chat.askForPerson();
  await chat.email.waitFor();

  const { conversations } = await shop.api('/conversations');
  return { robin, guest: { conversationId: conversations[0].id } };
}

const hasFocus = (part: Locator) => part.evaluate((element) => element.matches(':focus'));

needs('chromium')('waiting for a person in the widget', () => {
  test('the place moves up, and then a person answers by name', async ({ page, chat }) => {
    const { shop, robin, mei } = await openDesk(page, chat);
    const sam = await shop.signIn(SAM);
    await sam.ask('Talk to a person');

    await chat.askForPerson();
    await chat.place.getByText('You are number 2').waitFor();
    await inspect(page, 'widget-queue');

    await robin.act(sam, 'claim');
    await chat.place.getByText('You are next').waitFor();

    await robin.act(mei, 'claim');
    await chat.heading.getByText('You are talking with Robin').waitFor();
    expect(await chat.place.or(chat.resumeBot).count()).toBe(0);

    robin.socket.emit('typing:set', { conversationId: mei.conversationId, isTyping: true });
    await chat.transcript.getByText('Robin is typing…').waitFor();
    await robin.act(mei, 'messages', { text: 'How can I help?' });

    expect(await chat.replies.filter({ hasText: 'How can I help?' }).innerText()).toMatch(/^Robin/);
    expect(await chat.announcement.textContent()).toBe('Robin: How can I help?');
    expect(await chat.transcript.innerText()).not.toContain('typing');
    await inspect(page, 'widget-with-staff');
  });

  test('the assistant answers meanwhile, and the place is kept', async ({ page, chat }) => {
    const { robin, mei } = await openDesk(page, chat);
    await chat.askForPerson();

    await chat.resumeBot.press('Enter');

    await chat.place.getByText('Your place in the queue is kept: you are next').waitFor();
    expect(await hasFocus(chat.draft)).toBe(true);
    expect(await (await chat.ask('Where is A-1042?')).innerText()).toContain('Shipped');
    await inspect(page, 'widget-place-kept');

    await robin.act(mei, 'claim');
    await chat.heading.getByText('Robin').waitFor();
    expect(await chat.place.count()).toBe(0);
  });

  test('takes an email address, after saying what was wrong with the first', async ({ page, chat }) => {
    await waitAlone(page, chat);

    await chat.leaveEmail('mei at example');
    expect(await chat.dialog.getByRole('alert').innerText()).toBe(
      'Please enter an email address, such as name@example.com.',
    );
    expect(await chat.email.inputValue()).toBe('mei at example');
    await inspect(page, 'widget-email');

    await chat.leaveEmail('mei@example.com');

    await chat.replies.getByText('mei@example.com').waitFor();
    await chat.email.waitFor({ state: 'detached' });
    expect(await hasFocus(chat.transcript)).toBe(true);
  });

  test('keeps a half-typed address while the chat is closed', async ({ page, chat }) => {
    await waitAlone(page, chat);
    await chat.email.fill('mei@exa');

    await chat.email.press('Escape');
    await chat.launcher.click();

    expect(await chat.email.inputValue()).toBe('mei@exa');
  });

  test("tells the service that a notice and a person's reply have arrived", async ({ page, chat }) => {
    const frames = framesSentBy(page);
    const { robin, mei } = await openDesk(page, chat);
    await chat.askForPerson();
    const receipts = () => frames.filter((frame) => frame.includes('message:received'));
    // One for the notice of the handoff, and none for the customer's own message.
    await expect.poll(receipts).toHaveLength(1);

    await robin.act(mei, 'messages', { text: 'How can I help?' });

    await expect.poll(receipts).toHaveLength(2);
  });

  test("the address and its refusal stay in sight above a phone's keyboard", async ({ page, chat }) => {
    await page.setViewportSize({ width: 390, height: 400 });
    await waitAlone(page, chat);

    await chat.leaveEmail('mei at example');

    const refusal = await chat.dialog.getByRole('alert').boundingBox();
    const view = await chat.transcript.boundingBox();
    await photograph(page, 'widget-email-phone');
    expect((await chat.email.boundingBox()).y).toBeGreaterThan(view.y);
    expect(refusal.y + refusal.height).toBeLessThan(view.y + view.height);
  });

  test('a request made offline says that it failed, and is not sent later', async ({ page, chat }) => {
    const wire = await tapWire(page);
    await openDesk(page, chat);
    await chat.askForPerson();
    await wire.sever();
    const offline = chat.dialog.getByText('Connecting…');
    await offline.waitFor();

    await chat.resumeBot.click();
    expect(await chat.dialog.getByRole('alert').innerText()).toContain('did not reach us');

    wire.mend();
    await offline.waitFor({ state: 'detached' });
    await chat.send('Still here');
    await chat.transcript.getByText('Sending…').waitFor({ state: 'detached' });
    expect(await chat.heading.innerText()).toBe('Waiting for a person');
  });

  test('catches up with a claim, a reply and a resolution that came while offline', async ({
    page,
    chat,
  }) => {
    const wire = await tapWire(page);
    const { robin, guest } = await waitAlone(page, chat);
    await robin.comeOnline();

    await wire.sever();
    await robin.act(guest, 'claim');
    await robin.act(guest, 'messages', { text: 'Sorry for the wait.' });
    wire.mend();

    await chat.replies.getByText('Sorry for the wait.').waitFor();
    expect(await chat.heading.innerText()).toBe('You are talking with Robin');
    expect(await chat.announcement.textContent()).toBe('Robin: Sorry for the wait.');
    expect(await chat.place.or(chat.email).count()).toBe(0);

    await wire.sever();
    await robin.act(guest, 'resolve');
    wire.mend();

    await chat.rating.waitFor();
    expect(await chat.heading.innerText()).toMatch(/^Resolved/);
    expect(await chat.replies.last().innerText()).toContain('How did we do?');
  });
});

needs('chromium')("the customer's typing sign", () => {
  test('staff see it until the message is sent', async ({ page, chat }) => {
    const { robin, mei } = await openDesk(page, chat);
    await chat.askForPerson();
    await robin.act(mei, 'claim');

    await chat.draft.pressSequentially('It came broken');
    await robin.until('typing:changed', ({ customer }) => customer);
    await chat.draft.press('Enter');

    await expect.poll(() => robin.received('typing:changed').at(-1).customer).toBe(false);
  });

  test('is sent sparingly, and never to the bot', async ({ page, chat }) => {
    const frames = framesSentBy(page);
    const signs = () =>
      frames.filter((frame) => frame.includes('typing:set')).map((frame) => frame.includes('true'));
    await page.clock.install();
    await openDesk(page, chat);
    await chat.ask('Hello');
    await chat.askForPerson();
    await page.clock.pauseAt(await page.evaluate<number>('Date.now() + 5_000'));

    await chat.draft.pressSequentially('It came');
    await page.clock.runFor(TYPING_LASTS_MS / 2);
    await chat.draft.pressSequentially(' broken');
    await chat.draft.clear();
    await chat.send('Never mind');

    const [typed, renewed, emptied, typedAgain, sent] = [true, true, false, true, false];
    await expect.poll(signs).toEqual([typed, renewed, emptied, typedAgain, sent]);
  });

  test('is not kept for the next connection', async ({ page, chat }) => {
    const wire = await tapWire(page);
    const { robin } = await openDesk(page, chat);
    await chat.askForPerson();
    await wire.sever();
    await chat.dialog.getByText('Connecting…').waitFor();

    await chat.send('Written offline');
    await chat.draft.fill('Half a thought');
    wire.mend();

    await robin.until('inbox:changed', (change) => JSON.stringify(change).includes('Written offline'));
    expect(robin.received('typing:changed')).toEqual([]);
  });
});

needs('chromium')('rating in the widget', () => {
  test('the score goes at once, and a comment follows it', async ({ page, chat }) => {
    const { ratingOnRecord } = await openResolved(page, chat);
    await inspect(page, 'widget-rating');

    await chat.rate(4);
    expect(await ratingOnRecord()).toMatchObject({ score: 4 });
    await inspect(page, 'widget-rated');

    await chat.rate(4, 'Quick and kind');
    expect(await ratingOnRecord()).toMatchObject({ score: 4, comment: 'Quick and kind' });

    await chat.rate(5);
    expect(await ratingOnRecord()).toMatchObject({ score: 5, comment: 'Quick and kind' });

    await page.reload();
    await page.evaluate("Holdline('boot', { identity: fetchToken }); Holdline('show')");
    await chat.rating.getByText('You gave 5 out of 5').waitFor();
  });

  test('works by keyboard alone', async ({ page, chat }) => {
    const { ratingOnRecord } = await openResolved(page, chat);

    for (const key of ['Shift+Tab', 'Space']) await page.keyboard.press(key);
    await chat.commentBox.waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.type('Thanks');
    await page.keyboard.press('Enter');

    await chat.rating.getByRole('status').getByText('and a comment').waitFor();
    expect(await ratingOnRecord()).toMatchObject({ score: 5, comment: 'Thanks' });
    await page.keyboard.press('Escape');
    expect(await chat.dialog.count()).toBe(0);
  });

  test('leaves the keyboard in the draft, and gives way to a new message', async ({ page, chat }) => {
    await openResolved(page, chat);
    expect(await hasFocus(chat.draft)).toBe(true);

    expect(await (await chat.ask('Where is A-1042?')).innerText()).toContain('Shipped');

    await chat.rating.waitFor({ state: 'detached' });
    expect(await chat.heading.innerText()).toBe('Automated assistant');
  });
});
