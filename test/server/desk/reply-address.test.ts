import { expect, test } from 'vitest';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { withdrawalIn } from '../../../server/desk/contact/withdrawal.ts';
import { ownersOf } from '../../../server/operations/privacy/owners.ts';
import { entryOf, leave, waiting } from '../../support/desk.ts';
import { openShop } from '../../support/shop.ts';
import { startSmtp } from '../../support/smtp.ts';
import { hire } from '../../support/staff.ts';

async function mailingShop() {
  const smtp = await startSmtp();
  const settings = { email: { from: 'help@shop.example', gatherMs: 1 } };
  const shop = await openShop({ settings, env: { SMTP_URL: smtp.url, HOLDLINE_RATE_LIMITS: 'off' } });
  const kim = await hire(shop, 'Kim');

  async function guestWho(...texts) {
    const guest = await waiting(shop.guest());
    for (const text of texts) await guest.send(text);
    return guest;
  }
  const addressOf = async (guest) => (await entryOf(shop, guest)).customer.replyEmail;
  return { smtp, shop, kim, guestWho, addressOf };
}

const lastHeard = (guest) => guest.received('message:created').at(-1);

test("staff's reply goes to the whole address, and never to one that was mentioned", async () => {
  const { smtp, shop, kim, guestWho } = await mailingShop();
  const guests = [
    await guestWho('I already wrote to claims@carrier.example'),
    await guestWho('sean.o’neill@example.com'),
    await guestWho('renée.dupont@example.com'),
    await guestWho('pat@example.com', 'I already wrote to claims@carrier.example'),
  ];

  for (const guest of guests) {
    await leave(shop, guest);
    await kim.act(guest, 'messages', { text: 'Hello' });
  }

  await expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);
  expect(smtp.mails.flatMap(({ recipients }) => recipients).sort()).toEqual([
    'pat@example.com',
    'renée.dupont@example.com',
    "sean.o'neill@example.com",
  ]);
});

test('a change of address waits for a yes, which only the next message can give', async () => {
  const { guestWho, addressOf } = await mailingShop();
  const guest = await guestWho('pat@example.com', 'Please use work@example.org instead');
  const [yes, no] = lastHeard(guest).choices ?? [];
  expect(await addressOf(guest)).toBe('pat@example.com');
  expect(lastHeard(guest).text).toBe(
    'Should we reply to you at work@example.org instead of pat@example.com?',
  );

  for (const text of [no.text, 'work@example.org', 'Is anyone there?', 'yes']) await guest.send(text);
  expect(await addressOf(guest)).toBe('pat@example.com');

  for (const text of ['work@example.org', yes.text]) await guest.send(text);
  expect(await addressOf(guest)).toBe('work@example.org');
});

test('an address that is unsure is asked about, and one that was called wrong gets no mail', async () => {
  const { guestWho, addressOf } = await mailingShop();

  const unsure = await guestWho('It is A-1042, under mei@example.com');
  expect(await addressOf(unsure)).toBeUndefined();
  await unsure.send('yes');
  expect(await addressOf(unsure)).toBe('mei@example.com');

  const garbled = await guestWho('mei,lin@example.com');
  expect([await addressOf(garbled), lastHeard(garbled).text]).toEqual([
    undefined,
    expect.stringMatching(/type it again/),
  ]);

  expect(
    await addressOf(await guestWho('pat@example.com', 'wrong address, sorry: kowalski@example.org')),
  ).toBeUndefined();
});

test("a gift's recipient, and an address that runs into other words, are not used unasked", async () => {
  const { guestWho, addressOf } = await mailingShop();

  for (const [text, answer] of [
    ["It's a gift. Email: ana@example.com", /Should we reply to you at ana@/],
    ['A-1042-mei@example.com', /Should we reply to you at a-1042-mei@/],
    ['my email is mei@example.com.please reply', /type it again/],
  ]) {
    const guest = await guestWho(text);
    expect([await addressOf(guest), lastHeard(guest).text]).toEqual([
      undefined,
      expect.stringMatching(answer),
    ]);
  }
});

test('an address that an earlier version misread gets no reply, not even one that was already queued', async () => {
  const { smtp, shop, kim, guestWho } = await mailingShop();
  const typed = (text) => ({
    type: 'message',
    message: { author: 'customer', text },
    sender: { network: '' },
  });
  const contact = (email) => ({ type: 'contact', email });
  const mention = [typed('I already wrote to claims@carrier.example'), contact('claims@carrier.example')];

  for (const stored of [
    [typed('sean.o’neill@example.com'), contact('neill@example.com')],
    mention,
    [typed('A-1042, mei@example.com'), contact('mei@example.com')],
    [typed("It's a gift. Email: ana@example.com"), contact('ana@example.com')],
    [contact('pat@example.com'), ...mention],
    [...mention, contact('form@example.com')],
  ]) {
    const guest = await guestWho();
    const append = (...drafts) => shop.conversations.append(guest.conversationId, () => drafts);
    const [reply] = shop.conversations.journal.append(guest.conversationId, () => [
      { type: 'message', message: { author: 'human', text: 'Before' } },
    ]);
    append(...stored, { type: 'email', messageId: reply.id, to: stored.at(-1).email, state: 'queued' });
    await leave(shop, guest);
    await kim.act(guest, 'messages', { text: 'After' });
  }

  await expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);
  expect([...new Set(smtp.mails.flatMap(({ recipients }) => recipients))].sort()).toEqual([
    'form@example.com',
    'mei@example.com',
    'pat@example.com',
    "sean.o'neill@example.com",
  ]);
});

test("a guest's order is looked up by her whole address, which a later mention does not replace", async () => {
  const orders = sampleOrders().map((order) => ({ ...order, email: 'renée.dupont@example.com' }));
  const guest = await (await openShop({ orders })).guest();

  await guest.ask('Where is A-1042?');
  expect((await guest.ask('renée,dupont@example.com')).text).toMatch(/type it again/);
  expect((await guest.ask('renée.dupont@example.com')).orders).toMatchObject([{ id: 'A-1042' }]);
  await guest.ask('I already wrote to claims@carrier.example about A-1042');
  await guest.ask('My friend ana@example.com recommended you');
  expect((await guest.ask('Where is A-1057?')).orders).toMatchObject([{ id: 'A-1057' }]);
});

test('an address that is disowned gets no reply, and the conversation stays with its guest', async () => {
  const { smtp, shop, kim, guestWho } = await mailingShop();

  for (const [text, offered] of [
    ['that is wrong, it is lee.chan@example.org', 'lee.chan@example.org'],
    ["no, it's lee.chan@example.org", 'lee.chan@example.org'],
    ['不对，是 lee.chan@example.org', 'lee.chan@example.org'],
    ['That email is wrong'],
    ['that is wrong'],
    ["Don't email me"],
    ['please do not email me at lee@example.com, my husband reads it'],
  ]) {
    const guest = await guestWho('lee@example.com', text);
    expect(lastHeard(guest).text, text).toMatch(/won't email you at lee@example.com|不会.*lee@example.com/);
    expect(lastHeard(guest).choices?.length, text).toBe(offered && 2);
    await leave(shop, guest);
    await kim.act(guest, 'messages', { text: 'Hello' });
    const [[owner]] = ownersOf(shop.conversations.journal.all(guest.conversationId));
    expect(owner, text).toBe(`email:${offered ?? 'lee@example.com'}`);
  }

  const kept = await guestWho('pat@example.com', 'the size is wrong', 'you sent the wrong item');
  await leave(shop, kept);
  await kim.act(kept, 'messages', { text: 'Hello' });
  await expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);
  expect(smtp.mails.flatMap(({ recipients }) => recipients)).toEqual(['pat@example.com']);
});

test('a withdrawal after staff have written stops a queued reply, or sends it to the confirmed address', async () => {
  const { smtp, shop, kim, guestWho } = await mailingShop();

  for (const texts of [["Don't email me"], ['That email is wrong, it is lee.chan@example.org', 'yes']]) {
    const guest = await guestWho('lee@example.com');
    await kim.act(guest, 'messages', { text: 'Hello' });
    const [reply] = shop.conversations.journal.events(guest.conversationId, ['message'], { limit: 1 });
    for (const text of texts) await guest.send(text);
    shop.conversations.append(guest.conversationId, () => [
      { type: 'email', messageId: reply.id, to: 'lee@example.com', state: 'queued' },
    ]);
  }

  await expect.poll(async () => (await shop.status()).outbox.pending).toBe(0);
  expect(smtp.mails.flatMap(({ recipients }) => recipients)).toEqual(['lee.chan@example.org']);
});

test('only words about the address withdraw it', () => {
  const withdraws = (text) => withdrawalIn(text, 'lee@example.com', true) !== undefined;
  const yes = `Sorry, wrong address|oops that's not my email|lee@example.com is wrong|I typed it wrong|no thanks
    the email I gave you is incorrect|I don't want any emails|stop emailing me|no emails please|remove my email
    don't send anything to that email|I'd rather not be emailed|that's my husband's email|don't use that address
    I no longer use that email|wait that's not right|no that is wrong it is a@example.org|my email has a typo
    邮箱写错了|那個信箱不對|不要给我发邮件|請不要寄信給我|别发到 lee@example.com，我老公会看|打错了|這不是我的信箱
    不是，是 a@example.org|請勿寄送電子郵件|不用发邮件了|地址錯了|邮箱不是这个|不要联系我
    That email address is wrong can you change it|Please don't send it to that address|my email is actually a@example.org`;
  const no = `the size is wrong|you sent the wrong item|No, the size is wrong|oops, wrong size|I never got an email
    the shipping address is wrong|you sent it to the wrong address|I got the parcel, it's wrong|don't mail the parcel yet
    I emailed you about the wrong item|the email has the wrong size|don't forget to email me|no email has arrived
    I don't see the email|thanks|a@example.org|my email is lee@example.com not a@example.org|what is wrong?
    尺码不对|你們寄錯商品了|收货地址写错了|我没收到邮件|不要发货|别忘了给我发邮件|顏色錯了
    the price in the email is wrong|I don't want to wait so email me|don't send it yet|邮件里的尺码不对`;
  const listed = (texts) => texts.split(/\||\n */);

  expect(listed(yes).filter((text) => !withdraws(text))).toEqual([]);
  expect(listed(no).filter(withdraws)).toEqual([]);
  expect(withdrawalIn('that is wrong', 'lee@example.com', false)).toBeUndefined();
});
