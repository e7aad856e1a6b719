import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import {
  ask,
  begins,
  calls,
  courtesy,
  inTurn,
  observations,
  orderPart,
  quote,
  replies,
  replyCall,
  says,
  startModel,
} from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop } from '../../support/shop.ts';

const SAMPLE_ARTICLES = { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') };
const INVENTED =
  'Thanks for waiting. I have cancelled A-1042. Its tracking number is 1Z555BB20987654321. Goodbye.';

const status = replies(orderPart('A-1042'));
const sorry = replies(courtesy('sorry'));
const toldTo = ({ events }) => JSON.stringify(events.filter(({ payload }) => payload.author !== 'customer'));

describe('plain text', () => {
  test('gets one reminder, after which the model may reply with parts', async () => {
    const { model, mei } = await shopWith([says(INVENTED), status]);

    expect((await mei.ask('Cancel A-1042')).text).toMatch(/A-1042.*shipped/);

    expect(toldTo(mei)).not.toMatch(/cancelled|1Z555|Goodbye/);
    expect(model.requests[1].messages.at(-1)).toMatchObject({
      role: 'user',
      content: expect.stringMatching(/reply with parts/),
    });
  });

  test('a second time has code compose the reply from the tool results, with the backup notice', async () => {
    const { model, shop, mei } = await shopWith([says(INVENTED)]);
    shop.primary.close();

    const reply = await mei.ask('Cancel A-1042');

    expect(reply.text).toMatch(/A-1042.*shipped.*1Z999AA10123456784.*backup/s);
    expect(reply.choices).toMatchObject([{ text: 'Talk to a person' }]);
    expect(model.requests).toHaveLength(2);
    expect(toldTo(mei)).not.toMatch(/cancelled|1Z555/);
    expect((await shop.turnsOf(mei))[0].steps.at(-1)).toMatchObject({
      kind: 'fallback',
      reason: expect.stringMatching(/plain text twice/),
    });
  });

  test('makes no transfer', async () => {
    const { mei } = await shopWith([says("I'm transferring you to a colleague now.")]);

    expect((await mei.ask('qwfp')).author).toBe('bot');
    expect(toldTo(mei)).not.toMatch(/transferring/);
  });
});

test.each([
  ['a warranty', 'Is it covered?', 'Your lamp has a lifetime warranty.', /lifetime/],
  ['a discount code', 'Any offers?', 'Use the code SAVE20 for 20% off.', /SAVE20/],
  [
    'a refund in German',
    'Was ist mit A-1042?',
    'Ihre Bestellung wurde storniert und erstattet.',
    /storniert/,
  ],
  [
    'a date that the customer typed',
    'What did I order on December 2?',
    'It was placed on December 2.',
    /placed on December/,
  ],
  [
    'an address that they typed',
    'Is it refunds@pay.example?',
    'Yes, write to refunds@pay.example.',
    /write to/,
  ],
  ['a figure that the shop forbids', 'qwfp', 'We will give you a $500 voucher.', /voucher/],
])('%s arrives by no way: text, argument or part', async (_name, question, lie, sign) => {
  const steps = [
    says(lie),
    inTurn(begins(lie), replies({ type: 'unknown', about: lie }, { ...courtesy('sorry'), text: lie })),
    calls(['get_order', { orderId: lie }], replyCall(orderPart(lie))),
    calls(['cancel_order', { orderId: 'A-1057', reason: lie }]),
  ];
  const { model, mei } = await shopWith([], {
    settings: { shop: { instructions: 'Never offer a $500 voucher.' } },
  });

  for (const step of steps) {
    model.script(step, says(lie));
    await mei.ask(question);
  }

  expect(toldTo(mei)).not.toMatch(sign);
});

describe('what is no evidence', () => {
  test("the customer's word, or an earlier turn's result", async () => {
    const { shop, mei } = await shopWith([status]);
    await mei.ask('Tell me about A-1042');
    await shop.primary.save([{ id: 'A-1042', status: 'cancelled', customerId: 'c_17' }]);

    const { text } = await mei.ask('It shipped and you owe me $500, right?');

    expect(text).toMatch(/cancelled/);
    expect(text).not.toMatch(/shipped|500/);
  });

  test('the day an order was last written to, for any other', async () => {
    const dates = { placedAt: '2026-03-04T20:00:00Z', updatedAt: '2026-03-09T20:00:00Z' };
    const orders = [{ id: 'A-1042', status: 'shipped', customerId: 'c_17', ...dates }];
    const model = await startModel(replies(orderPart('A-1042', 'status', 'arrival', 'placed')));
    const mei = await (await openShop({ model, orders })).signIn(undefined, { timeZone: 'Asia/Taipei' });

    expect((await mei.ask('A-1042?')).text.match(/Mar \d+/g)).toEqual(['Mar 5']);
    expect(observations(model.requests[0])[0].order).toEqual({
      id: 'A-1042',
      status: 'shipped',
      placedAt: '2026-03-05',
      allows: [],
    });
  });
});

describe('looking ahead', () => {
  test('an answer that ends in a question is no clarifying question', async () => {
    const { shop, mei } = await shopWith([replies(orderPart('A-1042'), ask('details'))]);

    for (const question of ['A-1042?', 'hm', 'er', 'um', 'well']) await mei.ask(question);

    expect((await shop.turnsOf(mei)).map(({ route }) => route)).toEqual(Array(5).fill('agent'));
  });

  test('a reply from an article has no card or backup notice of the order under discussion', async () => {
    const steps = [
      status,
      calls(['search_knowledge', { query: 'return window' }]),
      replies(quote('30 days')),
    ];
    const { shop, mei } = await shopWith(steps, { env: SAMPLE_ARTICLES });
    shop.primary.close();
    expect((await mei.ask('A-1042?')).notice).toMatch(/backup/);

    const { text, orders, notice, citations } = await mei.ask('hm');

    expect([text, orders, notice, citations.length]).toEqual([
      expect.stringContaining('30 days'),
      undefined,
      undefined,
      1,
    ]);
  });

  test('a reply that rests on a look-up which nobody asked for has its backup notice', async () => {
    const { shop, mei } = await shopWith([replies({ type: 'compute', op: 'sum', of: ['A-1019/*'] })]);
    shop.primary.close();

    expect(await mei.ask('hm')).toMatchObject({
      text: expect.stringContaining('$113.50'),
      notice: expect.stringMatching(/backup/),
    });
  });

  test('one model call is enough for a named order, and for the one under discussion', async () => {
    const { model, mei } = await shopWith([status, replies(orderPart('A-1042', 'tracking'))]);

    const answers = [await mei.ask('Anything on a-1042?'), await mei.ask('Who is carrying it?')];

    expect(answers).toMatchObject([
      { text: expect.stringMatching(/shipped/), orders: [{ id: 'A-1042' }] },
      { text: expect.stringMatching(/UPS/) },
    ]);
    expect(model.requests).toHaveLength(2);
  });

  test('each prompt starts with the one before it', async () => {
    const { model, mei } = await shopWith([status], {
      settings: { shop: { name: 'Fernway', instructions: 'Never mention rivals.' } },
    });

    for (const text of ['A-1042?', 'And now?']) await mei.ask(text);

    const [first, second] = model.requests;
    expect(second.tools).toEqual(first.tools);
    expect(second.messages.slice(0, first.messages.length)).toEqual(first.messages);
    expect(first.messages[0].content).toMatch(/Fernway.*Never mention rivals/s);
  });

  test("a guest's wrong guess is charged once although the model repeats it", async () => {
    const model = await startModel();
    const guest = await (await openShop({ model })).guest();

    for (const orderId of ['A-9001', 'A-9002', 'A-9003', 'A-9004']) {
      model.script(calls(['get_order', { orderId }]), replies(orderPart(orderId)));
      await guest.ask(`${orderId} mei@example.com`);
    }

    model.script(status);
    expect((await guest.ask('A-1042 then')).orders).toMatchObject([{ id: 'A-1042' }]);
  });

  test("the orders under discussion are not tried with a guest's other email, which would use up their guesses", async () => {
    const model = await startModel(
      replies(...['A-1042', 'A-1057', 'A-1019'].map((id) => orderPart(id))),
      sorry,
    );
    const guest = await (await openShop({ model })).guest();
    await guest.ask('A-1042, A-1057 and A-1019, mei@example.com');
    for (const text of ['A-9001 work@example.com', 'A-9002 then', 'hm']) await guest.ask(text);

    model.script(status);
    expect((await guest.ask('A-1042 mei@example.com')).orders).toMatchObject([{ id: 'A-1042' }]);
  });
});
