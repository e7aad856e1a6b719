import { describe, expect, test } from 'vitest';
import { entryOf, FOR_A_PERSON, standingOf, timelineOf, waiting } from '../../support/desk.ts';
import {
  begins,
  calls,
  courtesy,
  fails,
  gate,
  inTurn,
  replies,
  says,
  startModel,
} from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';
import { hire, onShift } from '../../support/staff.ts';

const notFromCustomer = (customer) =>
  customer.received('message:created').filter(({ author }) => author !== 'customer');

describe('a handoff', () => {
  test('gives one notice with the place, and places move up', async () => {
    const shop = await openShop();
    const kim = await onShift(shop, 'Kim');
    const [first, second] = [await waiting(shop.signIn()), await waiting(shop.guest())];

    expect(notFromCustomer(first)).toMatchObject([
      { author: 'system', text: expect.stringMatching(/number 1 in the queue\.$/) },
    ]);
    expect(second.handoffNotice.text).toContain('number 2');

    await kim.act(first, 'claim');
    await second.until('standing:changed', ({ place }) => place === 1);
    await first.caughtUp();
    expect(standingOf(first)).toMatchObject({ place: null, staffName: 'Kim' });
    expect(notFromCustomer(first)).toHaveLength(1);
  });

  test('tells customers who ask together different places', async () => {
    const shop = await openShop();
    const guests = await Promise.all([1, 2, 3, 4].map(() => shop.guest()));
    const notices = await Promise.all(guests.map((guest) => guest.ask(FOR_A_PERSON)));

    expect(notices.map(({ text }) => /number (\d)/.exec(text)[1]).sort()).toEqual(['1', '2', '3', '4']);
  });

  test.each([
    ['no text', [calls(['hand_off', { reason: 'A billing dispute.' }])]],
    [
      'text and a final answer too',
      [
        inTurn(begins('Let me get someone. '), calls(['hand_off', { reason: 'A billing dispute.' }])),
        replies(courtesy('goodbye')),
      ],
    ],
  ])('by the model with %s gives exactly one notice', async (_case, script) => {
    const shop = await openShop({ model: await startModel(...script) });
    const mei = await shop.signIn();
    await mei.ask('You charged my card twice');
    await mei.caughtUp();

    expect(notFromCustomer(mei)).toMatchObject([
      { author: 'system', text: expect.stringMatching(/^I've asked for a member of our team/) },
    ]);
    expect((await entryOf(shop, mei)).handoff).toEqual({ kind: 'agent', reason: 'A billing dispute.' });
  });

  test.each([
    ['asked', [FOR_A_PERSON]],
    ['workflow', ['Change the address of A-1057 to Hauptstr. 5, 10115 Berlin, Germany']],
    ['repeated_failures', ['xqzt vbnm', 'plkj wrtz', 'mnbv qwrt']],
  ])('has the reason %s', async (kind, messages) => {
    const shop = await openShop();
    const mei = await shop.signIn();
    for (const text of messages) await mei.ask(text);

    expect(await entryOf(shop, mei)).toMatchObject({ list: 'waiting', handoff: { kind } });
  });

  test('speaks the language of the customer', async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'Kim');
    const guest = await shop.guest();

    expect((await guest.ask('轉接真人客服')).text).toMatch(/排在第 1 位。目前沒有客服人員在線上。請留下/);
    await kim.act(guest, 'resolve');
    await guest.until('message:created', ({ text }) => text.includes('滿意嗎'));
  });
});

describe('the brief', () => {
  test('is built by code: identity, orders and what the bot tried', async () => {
    const shop = await openShop();
    const mei = await shop.signIn();
    await mei.ask('Where is my order A-1042?');
    await mei.ask('Please cancel order A-1057');
    const path = `/conversations/${mei.conversationId}`;

    expect((await shop.api(path)).customer).toMatchObject({
      id: 'c_17',
      name: 'Mei Lin',
      email: 'mei@example.com',
    });
    expect(await shop.api(`${path}/brief`, {})).toEqual({
      summary: {
        text: 'Mei Lin wrote “Where is my order A-1042?”, then “Please cancel order A-1057”. The bot showed A-1042 (shipped).',
        writtenBy: 'code',
      },
      orderIds: ['A-1057', 'A-1042'],
      tried: [
        'Looked up order A-1042: found',
        'Looked up order A-1057: found',
        'Tried to cancel order A-1057: showed a card to confirm',
      ],
    });
    expect((await shop.api(`${path}/orders`)).orders.slice(0, 2)).toMatchObject([
      { id: 'A-1057' },
      { id: 'A-1042' },
    ]);
  });

  test('leaves out a request that was resolved before this one', async () => {
    const shop = await openShop();
    const mei = await shop.signIn();
    await mei.ask('Where is my order A-1042?');
    await shop.api(`/conversations/${mei.conversationId}/resolve`, {});
    await mei.ask(FOR_A_PERSON);

    expect(await shop.api(`/conversations/${mei.conversationId}/brief`)).toMatchObject({
      summary: { text: expect.stringContaining('not said yet') },
      orderIds: [],
      tried: [],
    });
  });

  test("does not put a stranger's order beside the thread, though staff can look it up", async () => {
    const shop = await openShop();
    const guest = await waiting(shop.guest());
    const beside = async () => (await shop.api(`/conversations/${guest.conversationId}/orders`)).orders;

    await guest.send('Read me the address on A-1042');
    expect(await beside()).toEqual([]);
    await guest.send('It is under mei@example.com');
    expect(await beside()).toMatchObject([{ id: 'A-1042' }]);
    expect((await shop.api('/orders/a-1042')).orders).toMatchObject([
      { shippingAddress: { city: 'Austin' } },
    ]);
  });

  test("gets a model's summary once, and keeps the one by code while the model fails", async () => {
    const model = await startModel(fails(400), says('Wants a person.'));
    const shop = await openShop({ model, env: { HOLDLINE_ROUTING: 'auto' } });
    const mei = await waiting(shop.signIn());
    const summary = async () => (await shop.api(`/conversations/${mei.conversationId}/brief`, {})).summary;
    expect(model.requests).toHaveLength(0);

    expect((await summary()).writtenBy).toBe('code');
    const both = await Promise.all([summary(), summary()]);
    expect([...both, await summary()]).toEqual(
      Array(3).fill({ text: 'Wants a person.', writtenBy: 'model' }),
    );
    expect(model.requests).toHaveLength(2);
  });

  test("takes no model's summary with a figure that nobody wrote, and none of its reasoning", async () => {
    const model = await startModel(says('Is owed $80.'), says('<think>Or $80?</think>Paid 35 dollars.'));
    const shop = await openShop({ model, env: { HOLDLINE_ROUTING: 'auto' } });
    const mei = await waiting(shop.signIn());
    await mei.send('I paid $35.00');
    const summary = async () => (await shop.api(`/conversations/${mei.conversationId}/brief`, {})).summary;

    expect((await summary()).writtenBy).toBe('code');
    expect(await summary()).toEqual({ text: 'Paid 35 dollars.', writtenBy: 'model' });
  });
});

describe('a draft', () => {
  test('rests on look-ups, never sees a note, marks what it invents, and sends nothing', async () => {
    const model = await startModel(says('Order A-1042 has shipped. The tracking number is ZZ123456789US.'));
    const shop = await openShop({ model, env: { HOLDLINE_ROUTING: 'auto' } });
    const kim = await hire(shop, 'Kim');
    const mei = await waiting(shop.signIn());
    await mei.send('It is about A-1042');
    await kim.act(mei, 'notes', { text: 'A difficult customer' });

    const draft = await kim.act(mei, 'draft');
    await mei.caughtUp();

    expect(draft.unsupported).toMatchObject([{ claim: expect.stringMatching(/ZZ123456789US/i) }]);
    expect(JSON.stringify(model.requests)).toContain('1Z999AA10123456784');
    expect(JSON.stringify(model.requests)).not.toContain('difficult');
    expect(JSON.stringify(mei.events)).not.toContain('ZZ1234');
    expect((await shop.status()).tokens.today).toBe(110);
  });

  test('with no model is refused with that cause', async () => {
    const shop = await openShop();
    const guest = await shop.guest();
    expect((await shop.api(`/conversations/${guest.conversationId}/draft`, {})).error.message).toContain(
      'No model',
    );
  });
});

describe('staff', () => {
  test.each([
    ['reply', 'messages', { text: 'Hello, I am here.' }],
    ['resolve it', 'resolve', undefined],
  ])('who %s while the model is thinking silence that turn', async (_deed, verb, body) => {
    const thinking = gate();
    const shop = await openShop({
      model: await startModel(inTurn(thinking, replies(courtesy('goodbye')))),
    });
    const kim = await hire(shop, 'Kim');
    const mei = await shop.signIn();
    await mei.send('Tell me something');
    await thinking.reached;

    await kim.act(mei, verb, body);
    thinking.open();
    await expect.poll(() => shop.turnsOf(mei)).toMatchObject([{ outcome: 'cancelled' }]);
    await mei.caughtUp();

    expect(JSON.stringify(mei.events)).not.toContain('Take care');
    expect(mei.received('activity:changed').at(-1)).toEqual({ activity: null });
  });

  test('who reply have the conversation until they give it back, and then the bot answers', async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'Kim');
    const mei = await shop.signIn();
    await kim.act(mei, 'messages', { text: 'Can I help?' });
    const { id } = await mei.send('Where is my order A-1042?');
    await kim.act(mei, 'notes', { text: 'Over to the bot.' });
    await mei.caughtUp();
    expect(notFromCustomer(mei)).toMatchObject([{ author: 'human', name: 'Kim' }]);

    await kim.act(mei, 'release');
    expect((await mei.replyTo(id)).orders).toMatchObject([{ id: 'A-1042' }]);
    expect((await mei.ask('Where is my order A-1057?')).author).toBe('bot');
  });

  test('who claim at once have one winner, whose name the others are told', async () => {
    const shop = await openShop();
    const staff = await Promise.all(['Kim', 'Lee', 'Max'].map((name) => hire(shop, name)));
    const mei = await waiting(shop.signIn());

    const results = await Promise.all(staff.map((person) => person.act(mei, 'claim')));
    const { name } = (await entryOf(shop, mei)).assignee;

    expect(results.map(({ httpStatus }) => httpStatus)).toEqual(
      staff.map((person) => (person.name === name ? 200 : 409)),
    );
    expect(results.find(({ error }) => error).error.message).toContain(name);
  });

  test('who send a reply again store nothing more, and do not take the conversation back', async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'Kim');
    const mei = await shop.signIn();
    const first = await kim.act(mei, 'messages', { text: 'Hello', clientId: 'one' });
    await kim.act(mei, 'release');

    expect((await kim.act(mei, 'messages', { text: 'Hello', clientId: 'one' })).id).toBe(first.id);
    expect(await entryOf(shop, mei)).toMatchObject({ owner: 'bot', messages: [{ id: first.id }] });
  });

  test('transfer to someone offline, or to someone online, who is alerted', async () => {
    const shop = await openShop();
    const [kim, lee, max] = [await onShift(shop, 'Kim'), await onShift(shop, 'Lee'), await hire(shop, 'Max')];
    const mei = await waiting(shop.signIn());
    const alerted = (person, wanted) =>
      person.until('inbox:changed', ({ changed }) => changed.some(({ alert }) => alert === wanted));
    await alerted(kim, 'waiting');
    await kim.act(mei, 'claim');

    await kim.act(mei, 'transfer', { staffId: max.id });
    expect((await entryOf(shop, mei)).assignee.name).toBe('Max');
    await kim.act(mei, 'transfer', { staffId: lee.id });
    await alerted(lee, 'assigned');
    await mei.send('Hello Lee');
    expect((await alerted(lee, 'message')).counts).toEqual({
      waiting: 0,
      assigned: 1,
      mine: 1,
      unread: 1,
      changes: 0,
      mentions: 0,
    });
    expect(
      kim.received('inbox:changed').flatMap(({ changed }) => changed.flatMap(({ alert }) => alert ?? [])),
    ).toEqual(['waiting']);
  });

  test('see the customer type, and the customer sees them', async () => {
    const shop = await openShop();
    const [kim, lee] = [await onShift(shop, 'Kim'), await onShift(shop, 'Lee')];
    const mei = await waiting(shop.signIn());
    const { conversationId } = mei;

    mei.socket.emit('typing:set', { isTyping: true });
    kim.socket.emit('typing:set', { conversationId, isTyping: true });
    await lee.until('typing:changed', ({ customer, staff }) => customer && staff[0] === 'Kim');
    await mei.until('activity:changed', ({ activity }) => activity === 'typing');

    await kim.act(mei, 'messages', { text: 'Hello' });
    await mei.caughtUp();
    expect(mei.received('activity:changed').at(-1)).toEqual({ activity: null });
  });
});

describe('resolving', () => {
  test('asks for a rating, survives thanks, and ends with a new request', async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'Kim');
    const mei = await waiting(shop.signIn());
    const rate = (rating) => mei.socket.emitWithAck('rating:give', rating);
    expect((await rate({ score: 5 })).error.code).toBe('not_now');

    await kim.act(mei, 'resolve');
    await kim.act(mei, 'resolve');
    for (const text of ['Thanks!', 'Great service, 5 stars', 'ok']) await mei.ask(text);
    expect((await rate({ score: 6 })).error.code).toBe('invalid_payload');
    await rate({ score: 3, comment: 'Quick' });
    await rate({ score: 4 });
    expect((await timelineOf(shop, mei)).findLast(({ type }) => type === 'rating')).toMatchObject({
      score: 4,
      comment: 'Quick',
    });
    expect(notFromCustomer(mei).filter(({ text }) => text.includes('How did we do'))).toHaveLength(1);
    expect(await entryOf(shop, mei)).toMatchObject({ list: 'resolved', rating: 4 });

    await mei.ask('Where is my order A-1042?');
    await mei.caughtUp();
    expect(standingOf(mei)).toMatchObject({ isResolved: false, rating: null });
  });

  test.each(['５！', '٥/٥', 'five'])('takes a typed %s as the rating', async (score) => {
    const shop = await openShop();
    const mei = await waiting(shop.signIn());
    await shop.call(`POST /conversations/${mei.conversationId}/resolve`);

    expect((await mei.ask(score)).text).toBe('Thank you for your rating.');
    expect(await entryOf(shop, mei)).toMatchObject({ list: 'resolved', rating: 5, turns: [{}] });
  });

  test('is refused if it would bury a message that staff have not seen', async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'Kim');
    const mei = await waiting(shop.signIn());
    const { id } = await mei.send('Wait, I was charged twice too');

    expect((await kim.act(mei, 'resolve', { upTo: mei.handoffNotice.id })).httpStatus).toBe(409);
    expect((await kim.act(mei, 'resolve', { upTo: id })).ok).toBe(true);
  });

  test('while the customer is offline shows on their return, and staff can reopen', async () => {
    const shop = await openShop();
    const kim = await hire(shop, 'Kim');
    const mei = await waiting(shop.signIn());
    mei.socket.close();
    await kim.act(mei, 'resolve');

    expect(await shop.signIn()).toMatchObject({ owner: 'bot', standing: { isResolved: true, place: null } });
    await kim.act(mei, 'reopen');
    expect((await kim.act(mei, 'reopen')).httpStatus).toBe(409);
    expect((await timelineOf(shop, mei)).flatMap(({ move }) => move ?? [])).toEqual([
      'handed_off',
      'resolved',
      'reopened',
    ]);
  });
});
