import { expect, test } from 'vitest';
import { decide, orderIn, reaches, untilDelivered } from '../support/changes.ts';
import { leave, standingOf, timelineOf } from '../support/desk.ts';
import { courtesy, observations, replies, startModel } from '../support/model.ts';
import { column } from '../support/privacy.ts';
import { needs } from '../support/programs.ts';
import { call, signInStaff } from '../support/staff.ts';
import { reopen } from './reopen.ts';

const cardIn = ({ messages }) => messages.find(({ action }) => action);
const statusOf = async (shop, { orderId }) => (await orderIn(shop, orderId)).status;
const messagesIn = async (shop, { conversationId }) =>
  (await shop.api(`/conversations/${conversationId}`)).messages;

async function mailTo({ smtp }, address, subject = /./) {
  const find = () =>
    smtp.mails.find((mail) => mail.recipients.includes(address) && subject.test(mail.subject));
  await expect.poll(find, { message: `an email to ${address}` }).toBeDefined();
  return find();
}

async function historiesAreWhole(shop, conversations = Object.values(shop.conversations)) {
  for (const stored of conversations) {
    const { conversationId, owner, messages, turns, timeline } = stored;
    const customer = await shop.comeBack(stored);
    expect(customer).toMatchObject({ conversationId, owner });
    expect(customer.messages.slice(0, messages.length)).toEqual(messages);
    customer.socket.close();

    const entry = await shop.api(`/conversations/${conversationId}`);
    expect(entry.messages.slice(0, messages.length)).toEqual(messages);
    expect(entry.turns.slice(0, turns.length)).toEqual(turns);
    expect((await timelineOf(shop, stored)).slice(0, timeline.length)).toEqual(timeline);
  }

  const { standing } = await shop.comeBack(shop.conversations.resolved);
  expect(standing).toMatchObject({ isResolved: true, rating: 5 });
}

async function flowsTakeTheirAnswers(shop) {
  const guest = await shop.comeBack(shop.conversations.builtInFlowWaiting);
  expect((await guest.ask('gus@example.com')).orders).toMatchObject([{ id: 'A-1014' }]);

  const sam = await shop.comeBack(shop.conversations.ownFlowWaiting);
  expect((await sam.ask('Grandma')).text).toBe('Wrapped in stars paper for Grandma.');
}

async function buttonConfirms(shop) {
  const stored = shop.conversations.cardForButton;
  const customer = await shop.comeBack(stored);

  expect(await decide(customer, cardIn(stored))).toEqual({ ok: true });

  await reaches(customer, cardIn(stored), 'done');
  expect(await statusOf(shop, stored)).toBe('cancelled');
}

async function yesConfirms(shop, stored) {
  const customer = await shop.comeBack(stored);

  const answer = await customer.ask('yes');

  expect(answer.action, answer.text).toMatchObject({ id: cardIn(stored).action.id, state: 'queued' });
  await reaches(customer, cardIn(stored), 'done');
  expect(await statusOf(shop, stored)).toBe('cancelled');
}

async function yesConfirmsTheLastWord(shop) {
  await yesConfirms(shop, shop.conversations.cardForYes);
  await yesConfirms(shop, shop.conversations.cardByAgent);
}

async function yesAfterOtherTalkDoesNot(shop) {
  for (const stored of [shop.conversations.cardThenOtherTalk, shop.conversations.cardThenModelWords]) {
    const customer = await shop.comeBack(stored);

    const answer = await customer.ask('yes');

    expect(answer.text).toContain(`To go ahead with “Cancel order ${stored.orderId}”`);
    expect(await statusOf(shop, stored)).toBe('processing');
  }
}

async function queuedChangeIsMade(shop) {
  const stored = shop.conversations.changeQueued;
  const states = async () => (await messagesIn(shop, stored)).flatMap(({ action }) => action?.state ?? []);

  await expect.poll(states).toEqual(['proposed', 'queued', 'done']);

  expect(await orderIn(shop, stored.orderId)).toMatchObject({
    status: 'cancelled',
    changes: [{ id: cardIn(stored).action.id, refundOwed: '49.00' }],
  });
  expect((await mailTo(shop, stored.claims.email)).text).toContain(`${stored.orderId} is now cancelled`);
}

async function messageIsAnswered(shop) {
  const stored = shop.conversations.unanswered;

  await expect.poll(() => messagesIn(shop, stored)).toHaveLength(2);

  // Only the sign-in that was stored with the message can have opened the order.
  const [question, answer] = await messagesIn(shop, stored);
  expect(answer).toMatchObject({ author: 'bot', replyTo: question.id, orders: [{ id: stored.orderId }] });
}

async function codeIsSentAndWorks(shop) {
  const [code] = /\d{6}/.exec((await mailTo(shop, 'joy@example.com')).text);
  const guest = await shop.comeBack(shop.conversations.codeAwaited);
  expect(guest.standing.code).toMatchObject({ email: 'joy@example.com' });

  await guest.send(code);

  const card = await guest.until('message:created', ({ action }) => action);
  expect(card.action.summary).toContain('Cancel order A-1013');
  expect(await decide(guest, card)).toEqual({ ok: true });
  await reaches(guest, card, 'done');
  expect(JSON.stringify(await messagesIn(shop, guest))).not.toContain(`"${code}"`);
}

async function outboxIsDelivered(shop) {
  const reply = await mailTo(shop, 'pat@example.com');
  expect(reply.text).toContain('We do ship to Iceland.');
  expect(reply.text).toContain('Do you ship to Iceland?');

  const notice = await mailTo(shop, 'team@shop.example', /^Changed: Cancel order A-1001$/);
  expect(notice.text).toContain('mei@example.com');

  await untilDelivered(shop);
  const { id } = cardIn(shop.conversations.resolved).action;
  expect(shop.crm.requests.filter(({ body }) => body.data.id === id)).toMatchObject([
    { body: { type: 'change.done' } },
  ]);

  const messageIds = shop.smtp.mails.map(({ messageId }) => messageId);
  expect(messageIds).toEqual([...new Set(messageIds)]);
  // The release may have sent the reply without hearing back, and a mail reader spots a repeat by its id.
  expect(reply.messageId).toContain(shop.conversations.repliedAfterLeaving.messages.at(-1).id);
}

async function replyAddressIsTaken(shop) {
  for (const [situation, email] of [
    ['queuedWithoutAddress', 'lou@example.com'],
    ['claimedWithoutAddress', 'max@example.com'],
  ]) {
    const stored = shop.conversations[situation];
    const guest = await shop.comeBack(stored);
    expect(guest.standing.asksEmail).toBe(true);

    expect((await guest.ask(email)).text).toContain(`we'll send the reply to ${email}`);
    await expect.poll(() => standingOf(guest).asksEmail).toBe(false);

    await leave(shop, guest);
    await shop.api(`/conversations/${stored.conversationId}/messages`, { text: 'Sorry for the wait.' });
    expect((await mailTo(shop, email)).text).toContain('Sorry for the wait.');
  }
}

async function staffCarryOn(shop) {
  const { url, staff, conversations } = shop;
  const { me } = await call(url, 'GET /session', undefined, { cookie: staff.cookie });
  expect(me).toMatchObject({ email: staff.email, name: 'Robin', role: 'admin' });
  expect((await call(url, 'GET /status', undefined, { authorization: 'Bearer wrong' })).httpStatus).toBe(401);

  const robin = await signInStaff(url, staff);
  const found = async (path) => (await robin.call(`GET ${path}`)).conversations.map(({ id }) => id);
  expect(await found('/conversations?list=waiting')).toEqual([
    conversations.queuedWithoutAddress.conversationId,
  ]);
  expect(await found('/conversations?list=resolved')).toEqual([conversations.resolved.conversationId]);
  expect(await found('/search?q=Iceland')).toEqual([conversations.repliedAfterLeaving.conversationId]);

  const guest = await shop.comeBack(conversations.repliedAfterLeaving);
  expect(guest.standing.staffName).toBe('Robin');
  await robin.act(guest, 'messages', { text: 'It takes a week.' });
  expect(await guest.until('message:created')).toMatchObject({ name: 'Robin', text: 'It takes a week.' });
}

async function fileIsServed({ url, conversations }) {
  const { resumeToken, messages } = conversations.guestWithFile;
  const headers = { authorization: `Bearer ${resumeToken}` };

  const response = await fetch(`${url}/files/${messages[0].files[0].id}`, { headers });

  expect(await response.text()).toContain('A sample receipt');
}

const UNDER_WAY = [
  ['a queued change is made once, and its customer is emailed', queuedChangeIsMade],
  ["a signed-in customer's unanswered message is answered", messageIsAnswered],
];

const IN_THE_LOG = [
  ['a waiting workflow takes its answer', flowsTakeTheirAnswers],
  ["a card's button confirms it", buttonConfirms],
  ['a typed yes confirms a card that is the last thing said', yesConfirmsTheLastWord],
  ['a typed yes confirms nothing once the bot has spoken of something else', yesAfterOtherTalkDoesNot],
  ['a guest who was asked for a reply address can type one', replyAddressIsTaken],
];

const ON_THE_DISK = [
  ["a staff reply, the shop's notice and a webhook leave the outbox", outboxIsDelivered],
  ["a guest's code leaves the outbox, and their request goes on", codeIsSentAndWorks],
  ['staff keep their password, session, lists and conversations', staffCarryOn],
  ["a customer's file is served", fileIsServed],
];

const EVERYTHING = [
  ...UNDER_WAY,
  ['each customer returns to their whole history', historiesAreWhole],
  ...ON_THE_DISK,
  ...IN_THE_LOG,
];

test.each(EVERYTHING)('%s', async (_title, story) => story(await reopen('4409ff2/sqlite.zip')));

test('a typed yes confirms a card that the bot has named again', async () => {
  const shop = await reopen('4409ff2/sqlite.zip');

  await yesConfirms(shop, shop.conversations.cardNamedAgain);
});

test("the agent is shown an earlier turn's tool calls", async () => {
  const model = await startModel(replies(courtesy('welcome')));
  const env = { OPENAI_BASE_URL: model.url, HOLDLINE_ROUTING: 'agent' };
  const shop = await reopen('4409ff2/sqlite.zip', { env });
  const raj = await shop.comeBack(shop.conversations.answeredByAgent);

  await raj.ask('That helps');

  const request = model.requests.find(({ messages }) => JSON.stringify(messages).includes('That helps'));
  expect(JSON.stringify(observations(request))).toContain('A-1007');
});

needs('mongod')('with MongoDB', () => {
  test('everything carries on, and the archive gets the events that it lacked', async () => {
    const shop = await reopen('4409ff2/mongodb.zip');

    for (const [, story] of EVERYTHING) await story(shop);

    const { conversationId, messages } = shop.conversations.notYetArchived;
    const events = shop.mongo.db.collection('holdline_events');
    const archived = await events.find({ conversationId, type: 'message' }).sort('_id').toArray();
    expect(archived.map(({ _id }) => _id)).toEqual(messages.map(({ id }) => id));
  });

  test("the release's backup gains the fields that it did not copy", async () => {
    const prepare = (db) => db.collection('orders').updateOne({ id: 'A-1007' }, { $set: { tax: 1.5 } });
    const shop = await reopen('4409ff2/mongodb.zip', { prepare });

    const taxes = () =>
      column(shop, 'backup.db', "SELECT body ->> 'tax' FROM records WHERE body ->> 'id' = 'A-1007'");
    await expect.poll(taxes).toEqual(['1.50']);
  });

  test('a node with an empty disk reads the conversations back from the archive, and they carry on', async () => {
    const shop = await reopen('4409ff2/mongodb.zip', { emptyDisk: true });
    const { notYetArchived: _lost, ...archived } = shop.conversations;

    // Reading a conversation through the API restores it with its customer away.
    for (const [, story] of UNDER_WAY) await story(shop);
    await historiesAreWhole(shop, Object.values(archived));
    for (const [, story] of IN_THE_LOG) await story(shop);
  });
});
