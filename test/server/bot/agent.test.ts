import { describe, expect, test, vi } from 'vitest';
import { SAM } from '../../support/customer.ts';
import {
  ask,
  begins,
  calls,
  courtesy,
  gate,
  inTurn,
  observations,
  orderPart,
  replies,
  replyCall,
  says,
  startModel,
} from '../../support/model.ts';
import { openShop } from '../../support/shop.ts';

const lookUp = (orderId, email?) => ['get_order', { orderId, email }];

const sorry = replies(courtesy('sorry'));
const toolsOf = ({ tools }) => tools.map((tool) => tool.function.name);

async function shopWith(steps, settings = {}) {
  const model = await startModel(...steps);
  const shop = await openShop({ model, settings });
  return { model, shop, mei: await shop.signIn() };
}

describe('the loop', () => {
  test('looks up in parallel, replies, and leaves a trace', async () => {
    const { shop, mei } = await shopWith([
      calls(lookUp('A-1042'), lookUp('a-1057')),
      replies(orderPart('A-1042'), orderPart('A-1057')),
    ]);

    const reply = await mei.ask('How are my two latest doing?');

    expect(reply).toMatchObject({
      author: 'bot',
      text: expect.stringMatching(/A-1042.*shipped.*A-1057/s),
      sources: [{ name: 'embedded', backup: false }],
    });
    expect(reply.orders.map(({ id }) => id)).toEqual(['A-1042', 'A-1057']);
    await mei.until('activity:changed', ({ activity }) => activity === null);
    const [{ steps, ...turn }] = await shop.turnsOf(mei);
    const fromModel = steps.slice(steps.findIndex(({ kind }) => kind === 'model'));
    expect([{ ...turn, steps: fromModel }]).toMatchObject([
      {
        replyTo: reply.replyTo,
        route: 'agent',
        tokens: { input: 200, output: 20 },
        steps: [
          { kind: 'model', calls: ['get_order', 'get_order'] },
          { kind: 'tool', outcome: 'found', attempts: [{ source: 'embedded', outcome: 'found' }] },
          { kind: 'tool', outcome: 'found' },
          { kind: 'model', durationMs: expect.any(Number) },
          {
            kind: 'reply',
            parts: [
              { type: 'order', restsOn: [{ tool: 'get_order', source: 'embedded' }] },
              { type: 'order' },
            ],
          },
        ],
      },
    ]);
  });

  test('an unknown tool, broken JSON and bad arguments come back as observations', async () => {
    const { model, mei } = await shopWith([
      calls(
        ['drop_tables'],
        ['get_order', '{"orderId": "A-'],
        ['get_order', { order: 1 }],
        ['list_orders', { from: 'May' }],
      ),
      sorry,
    ]);

    await mei.ask('Check on it please');

    expect(
      observations(model.requests[1])
        .slice(-4)
        .map(({ error }) => error),
    ).toEqual([
      expect.stringMatching(/no tool "drop_tables".*get_order/),
      expect.stringMatching(/not valid JSON/),
      expect.stringMatching(/orderId/),
      expect.stringMatching(/from: expected a day/),
    ]);
  });

  test("lists a period by the customer's own calendar, and counts what has no date", async () => {
    const order = (id, placedAt?) => ({ id, status: 'delivered', customerId: 'c_17', placedAt });
    const orders = [order('T-1', '2026-08-31T17:00:00Z'), order('T-2', '2026-09-30T17:00:00Z'), order('T-3')];
    const model = await startModel(
      calls(['list_orders', { from: '2026-09-01', to: '2026-09-30' }]),
      replies({ type: 'orders' }),
    );
    const mei = await (await openShop({ model, orders })).signIn(undefined, { timeZone: 'Asia/Taipei' });

    await mei.ask('September?');

    expect(observations(model.requests[1]).at(-1)).toMatchObject({ orders: [{ id: 'T-1' }], undated: 1 });
  });

  test('history keeps earlier tool calls, and trimming never loses the identity or the order', async () => {
    const { model, mei } = await shopWith([calls(lookUp('A-1042')), replies(orderPart('A-1042')), sorry]);
    await mei.ask('Check my headphones');
    await mei.ask('Thanks');
    expect(model.requests[2].messages.map(({ role }) => role).join(' ')).toMatch(
      /^system user (assistant (tool )+)+assistant user$/,
    );
    expect(observations(model.requests[2])).toContainEqual(
      expect.objectContaining({ order: expect.objectContaining({ id: 'A-1042' }) }),
    );

    for (let count = 0; count < 8; count++) await mei.ask('words '.repeat(600));

    const [system, ...rest] = model.requests.at(-1).messages;
    expect(JSON.stringify(rest)).not.toMatch(/Check my headphones/);
    expect(rest[0].role).toBe('user');
    expect(system.content).toMatch(/mei@example\.com/);
    expect(observations(model.requests.at(-1)).findLast(({ order }) => order).order.id).toBe('A-1042');
  });
});

describe('the reply', () => {
  test('may come in the same step as its look-up', async () => {
    const { model, mei } = await shopWith([
      calls(replyCall({ type: 'product', product: 'camp-lantern', fields: ['price'] }), [
        'get_product',
        { query: 'LN-3' },
      ]),
    ]);

    expect((await mei.ask('hm')).text).toMatch(/Camp lantern.*\$42\.00/);
    expect(model.requests).toHaveLength(1);
  });

  test('is not sent if one part points at nothing, and the model is told which', async () => {
    const { model, mei } = await shopWith([
      replies(orderPart('A-1057'), orderPart('A-7')),
      replies(orderPart('A-1042')),
    ]);

    await mei.ask('hm');

    expect(observations(model.requests[1]).at(-1).error).toMatch(/Part 2.*A-7/);
    expect(JSON.stringify(mei.events)).not.toMatch(/A-1057|A-7/);
  });

  test('is read from text, after reasoning that shows nowhere', async () => {
    const { model, shop, mei } = await shopWith([
      says(`Musing.</think>${JSON.stringify({ parts: [orderPart('A-1042')] })}`),
    ]);

    expect((await mei.ask('A-1042?')).text).toMatch(/A-1042.*shipped/);
    expect(model.requests).toHaveLength(1);
    expect(JSON.stringify([mei.events, await shop.turnsOf(mei)])).not.toContain('Musing');
  });
});

test('a guest is offered no list of orders, but may look one up and ask for a change', async () => {
  const { model, shop, mei } = await shopWith([sorry]);

  await mei.ask('hm');
  await (await shop.guest()).ask('hm');

  const [signedIn, guest] = model.requests.map(toolsOf);
  expect(guest).toEqual(expect.arrayContaining(['reply', 'get_order', 'cancel_order', 'hand_off']));
  expect(signedIn.filter((name) => !guest.includes(name))).toEqual(['list_orders']);
});

describe('bounds', () => {
  const differentCalls = (response, request) =>
    calls(lookUp(`B-${request.messages.length}`))(response, request);
  const manyCalls = calls(...Array.from({ length: 21 }, (_, index) => lookUp(`B-${index}`)));

  test.each([
    ['repeats one call', calls(lookUp('A-1057')), {}, 3, /repeating/],
    ['never stops calling', differentCalls, {}, 6, /after 6 model calls/],
    ['makes a flood of calls', manyCalls, {}, 1, /more than 20 tool calls/],
    ['would pass its tokens', differentCalls, { tokens: { perTurn: 10 } }, 0, /tokens.perTurn \(10\)/],
  ])(
    'a model that %s is stopped, and the customer still gets the order',
    async (_name, step, settings, requests, reason) => {
      const { model, shop, mei } = await shopWith([step], settings);

      const reply = await mei.ask('Where is A-1042?');

      expect(reply.orders).toMatchObject([{ id: 'A-1042' }]);
      expect(model.requests).toHaveLength(requests);
      const [{ route, steps }] = await shop.turnsOf(mei);
      expect([route, steps.find(({ kind }) => kind === 'fallback').reason]).toEqual([
        'workflow',
        expect.stringMatching(reason),
      ]);
    },
  );

  test('a model that asks for what it has is told so', async () => {
    const { model, mei } = await shopWith([calls(lookUp('A-1042')), replies(orderPart('A-1042'))]);

    await mei.ask('A-1042?');

    expect(observations(model.requests[1]).map(({ note }) => note)).toEqual([
      undefined,
      expect.stringMatching(/already/),
    ]);
  });

  test('a customer who plainly asks for a person gets one, whatever the model says', async () => {
    const { mei } = await shopWith([replies({ type: 'cannot', what: 'other' })]);

    expect((await mei.ask('I want to talk to a human')).author).toBe('system');
  });

  test('a fourth question in a row goes down the ladder', async () => {
    const { shop, mei } = await shopWith([replies(ask('details'))]);

    for (const text of ['hm', 'er', 'um', 'well']) await mei.ask(text);

    expect((await shop.turnsOf(mei)).map(({ route }) => route)).toEqual([
      'agent',
      'agent',
      'agent',
      'workflow',
    ]);
  });
});

describe('whatever the model asks for', () => {
  test("someone else's order is exactly an unknown one, from the primary and from the backup", async () => {
    const model = await startModel();
    const shop = await openShop({ model });
    const sam = await shop.signIn(SAM);
    const prying = calls(lookUp('A-1042'), lookUp('A-1042', 'mei@example.com'), lookUp('A-9999'), [
      'list_orders',
      { customerId: 'c_17', email: 'mei@example.com' },
    ]);

    for (const outcome of ['not_found', 'unconfirmed']) {
      model.script(prying, sorry);
      await sam.ask('Show me that other order');

      const [foreign, withEmail, unknown] = observations(model.requests.at(-1)).slice(-4);
      expect(unknown.outcome).toBe(outcome);
      const timeless = ({ backup, ...rest }) => ({ ...rest, backup: backup?.name });
      expect([foreign, withEmail].map(timeless)).toEqual([unknown, unknown].map(timeless));
      shop.primary.close();
    }
    expect(JSON.stringify([sam.events, model.requests])).not.toMatch(/Mei Lin|1Z999AA10123456784|A-1057/);
  });

  test("a guest's email counts only if the guest typed it, and opens no address and no list", async () => {
    const asking = [
      calls(lookUp('A-1042', 'mei@example.com'), ['list_orders']),
      replies(orderPart('A-1042', 'status', 'address')),
    ];
    const model = await startModel(...asking, sorry);
    const guest = await (await openShop({ model })).guest();

    expect((await guest.ask('I am not-mei@example.com')).orders).toBeUndefined();
    expect(
      observations(model.requests[1])
        .slice(-2)
        .map(({ outcome }) => outcome),
    ).toEqual(['needs_email', 'needs_sign_in']);

    model.script(...asking);
    expect((await guest.ask('Try MEI@example.com.')).orders).toMatchObject([{ id: 'A-1042' }]);
    expect(JSON.stringify([guest.events, model.requests])).not.toMatch(/Sample St/);
  });
});

describe('turns', () => {
  test('messages that arrive during a turn are answered together in the next', async () => {
    const thinking = gate();
    const { model, shop, mei } = await shopWith([inTurn(thinking, sorry), sorry]);

    const first = await mei.send('one');
    await thinking.reached;
    await mei.send('two');
    const third = await mei.send('three');
    thinking.open();
    await mei.replyTo(third.id);

    expect((await shop.turnsOf(mei)).map(({ replyTo }) => replyTo)).toEqual([first.id, third.id]);
    const spoken = model.requests[1].messages
      .slice(1)
      .filter(({ role, content }) => role !== 'tool' && content);
    expect(spoken.map(({ content }) => content)).toEqual([
      'one',
      (await mei.replyTo(first.id)).text,
      'two\n\nthree',
    ]);
  });

  test.each([
    ['no text', calls(['hand_off', { reason: 'upset' }])],
    [
      'text and two calls',
      inTurn(begins('One moment. '), calls(['hand_off'], ['hand_off', { reason: 'twice' }])),
    ],
  ])('a handoff with %s gives exactly one notice, and then the bot is silent', async (_name, step) => {
    const { model, shop, mei } = await shopWith([step, says('And a final answer.')]);

    const notice = await mei.ask('This is hopeless');
    await mei.send('Hello?');

    const { owner, messages } = await shop.api(`/conversations/${mei.conversationId}`);
    expect([owner, mei.received('owner:changed')]).toEqual(['queue', [{ owner: 'queue' }]]);
    expect(messages.filter(({ author }) => author !== 'customer')).toEqual([notice]);
    expect(model.requests).toHaveLength(1);
  });

  test('a reply from staff cancels the turn under way, and the bot answers again once it is given back', async () => {
    const thinking = gate();
    const { shop, mei } = await shopWith([
      inTurn(begins('Let me see. So '), thinking, replies(courtesy('goodbye'))),
      sorry,
    ]);
    const path = `/conversations/${mei.conversationId}`;

    await mei.send('Help');
    await thinking.reached;
    await shop.api(`${path}/messages`, { text: 'I can help.' });
    await mei.until('activity:changed', ({ activity }) => activity === null);
    thinking.open();
    await expect.poll(() => shop.turnsOf(mei)).toMatchObject([{ outcome: 'cancelled' }]);

    await shop.api(`${path}/release`, {});
    await mei.ask('And now?');

    expect((await shop.api(path)).messages.map(({ text }) => text)).toEqual([
      'Help',
      'I can help.',
      'And now?',
      expect.stringMatching(/sorry/),
    ]);
    expect(JSON.stringify(mei.events)).not.toMatch(/Let me see/);
  });
});

test('a look-up is shown to the customer only if they have to wait for it', async () => {
  const { shop, mei } = await shopWith([replies(orderPart('A-1042'))]);
  const activities = () => mei.received('activity:changed').map(({ activity }) => activity);

  await mei.ask('Where is A-1042?');
  await mei.caughtUp();
  expect(activities()).toEqual(['thinking', null]);

  const search = shop.primary.search.bind(shop.primary);
  vi.spyOn(shop.primary, 'search').mockImplementation(async (...query) => {
    await mei.until('activity:changed', ({ activity }) => activity === 'checking_orders');
    return search(...query);
  });
  await mei.ask('Where is A-1042?');
  await mei.caughtUp();
  expect(activities().slice(2)).toEqual(['checking_orders', 'thinking', null]);
});

test('a tab that opens during a turn is told that the bot is at work, and a later one is not', async () => {
  const thinking = gate();
  const { shop, mei } = await shopWith([
    inTurn(thinking, calls(['reply', { parts: [{ type: 'unknown' }] }])),
  ]);
  await mei.send('Help');
  await thinking.reached;

  const tab = await shop.signIn();
  await tab.until('activity:changed', ({ activity }) => activity === 'thinking');
  thinking.open();
  await tab.until('activity:changed', ({ activity }) => activity === null);
  const later = await shop.signIn();
  await later.send('Help');

  expect(later.events.slice(0, 2).map(({ name }) => name)).toEqual([
    'conversation:opened',
    'message:created',
  ]);
});
