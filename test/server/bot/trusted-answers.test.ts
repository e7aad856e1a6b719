import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { calls, observations, says, startModel } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';
import { openShop } from '../../support/shop.ts';

const SAMPLE_ARTICLES = { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') };
const INVENTED =
  'Thanks for waiting. I have cancelled A-1042. Its tracking number is 1Z555BB20987654321. Goodbye.';

describe('the fact check', () => {
  test('holds back an invented claim, and lets the model repair its reply', async () => {
    const { model, shop, mei } = await shopWith([says(INVENTED), says('A-1042 has shipped.')]);

    expect((await mei.ask('Cancel A-1042')).text).toBe('A-1042 has shipped.');

    expect(JSON.stringify(mei.events)).not.toMatch(/cancelled|1Z555|Goodbye/);
    expect(model.requests[1].messages.at(-1).content).toMatch(/1Z555BB20987654321/i);
    const checks = (await shop.turnsOf(mei))[0].steps.filter(({ kind }) => kind === 'check');
    expect(checks.map(({ problems }) => problems.length > 0)).toEqual([true, false]);
  });

  test('after a second failure builds the reply from the tool results, with the backup notice', async () => {
    const { model, shop, mei } = await shopWith([says(INVENTED)]);
    shop.primary.close();

    const reply = await mei.ask('Cancel A-1042');

    expect(reply.text).toMatch(
      /^Order A-1042 has shipped\. The UPS tracking number is 1Z999AA10123456784.*backup copy/s,
    );
    expect(reply.choices).toMatchObject([{ text: 'Talk to a person' }]);
    expect(model.requests).toHaveLength(2);
    expect(JSON.stringify(mei.events)).not.toMatch(/cancelled|1Z555/);
    expect((await shop.turnsOf(mei))[0].steps.at(-1)).toMatchObject({
      kind: 'fallback',
      reason: /fact check twice/,
    });
  });

  test('withholds a transfer that no tool made', async () => {
    const { mei } = await shopWith([says("I'm transferring you to a colleague now.")]);

    expect((await mei.ask('qwfp')).author).toBe('bot');
    expect(JSON.stringify(mei.events)).not.toMatch(/transferring/);
  });

  test("takes neither the customer's word nor an earlier turn's result as evidence", async () => {
    const { shop, mei } = await shopWith([
      says('A-1042 has shipped.'),
      says('A-1042 has shipped. We owe you $500.'),
    ]);
    await mei.ask('Tell me about A-1042');
    await shop.primary.save([{ id: 'A-1042', status: 'cancelled', customerId: 'c_17' }]);

    expect((await mei.ask('It shipped and you owe me $500, right?')).text).not.toMatch(/shipped|500/);
  });
});

describe('what is no evidence', () => {
  test.each([
    [
      'a date that the customer typed',
      'What did I order on December 2?',
      'Your order was placed on December 2.',
      /December 2/,
    ],
    [
      'an address that they typed',
      'Is it refunds@pay.example?',
      'Yes, write to refunds@pay.example.',
      /Yes, write/,
    ],
    ['a figure that the shop forbids', 'qwfp', 'We will give you a $500 voucher.', /voucher/],
  ])('%s', async (_name, question, reply, claim) => {
    const { mei } = await shopWith([says(reply)], {
      settings: { shop: { instructions: 'Never offer a $500 voucher.' } },
    });

    await mei.ask(question);

    const fromBot = mei.events.filter(({ payload }) => payload.author !== 'customer');
    expect(JSON.stringify(fromBot)).not.toMatch(claim);
  });

  test('the day an order was placed, for the day it shipped', async () => {
    const placedAt = '2026-03-04T20:00:00Z';
    const orders = [{ id: 'A-1042', status: 'shipped', customerId: 'c_17', placedAt, updatedAt: placedAt }];
    const model = await startModel(
      says('A-1042 was shipped on 2026-03-05.'),
      says('A-1042 was placed on 2026-03-05.'),
    );
    const mei = await (await openShop({ model, orders })).signIn(undefined, { timeZone: 'Asia/Taipei' });

    expect((await mei.ask('A-1042?')).text).toBe('A-1042 was placed on 2026-03-05.');
    expect(observations(model.requests[0])[0].order).toEqual({
      id: 'A-1042',
      status: 'shipped',
      placedAt: '2026-03-05',
    });
  });

  test("a tool's argument, which is the model's own text", async () => {
    const { mei } = await shopWith([calls(['get_order', { orderId: 'X, refunded $500' }]), says(INVENTED)]);

    await mei.ask('qwfp');

    expect(JSON.stringify(mei.events)).not.toMatch(/refunded/);
  });

  test("but the shop's own contact details pass", async () => {
    const text = 'Write to help@shop.example.';
    const { mei } = await shopWith([says(text)], {
      settings: { shop: { instructions: 'Our address: help@shop.example' } },
    });

    expect((await mei.ask('qwfp')).text).toBe(text);
  });
});

describe('looking ahead', () => {
  test('an answer that ends in a question is no clarifying question', async () => {
    const text = 'It has shipped. Anything else?';
    const { mei } = await shopWith([says(text)]);

    for (const question of ['A-1042?', 'hm', 'er', 'um', 'well'])
      expect((await mei.ask(question)).text).toBe(text);
  });

  test('a reply from an article has no card or backup notice of the order under discussion', async () => {
    const steps = [
      says('It has shipped.'),
      calls(['search_knowledge', { query: 'return window' }]),
      says('You have 30 days.'),
    ];
    const { shop, mei } = await shopWith(steps, { env: SAMPLE_ARTICLES });
    shop.primary.close();
    expect((await mei.ask('A-1042?')).notice).toMatch(/backup/);

    const { text, orders, citations } = await mei.ask('hm');

    expect([text, orders, citations.length]).toEqual(['You have 30 days.', undefined, 1]);
  });

  test('one model call is enough for a named order, and for the one under discussion', async () => {
    const { model, mei } = await shopWith([says('It has shipped.'), says('UPS has it.')]);

    const replies = [await mei.ask('Anything on a-1042?'), await mei.ask('Who is carrying it?')];

    expect(replies).toMatchObject([
      { text: 'It has shipped.', orders: [{ id: 'A-1042' }] },
      { text: 'UPS has it.' },
    ]);
    expect(model.requests.map((request) => observations(request).length)).toEqual([1, 2]);
  });

  test('each prompt starts with the one before it', async () => {
    const { model, mei } = await shopWith([says('It has shipped.')], {
      settings: { shop: { name: 'Fernway', tone: 'dry', instructions: 'Never mention rivals.' } },
    });

    for (const text of ['Anything on A-1042?', 'And now?']) await mei.ask(text);

    const [first, second] = model.requests;
    expect(second.tools).toEqual(first.tools);
    expect(second.messages.slice(0, first.messages.length)).toEqual(first.messages);
    expect(first.messages[0].content).toMatch(/Fernway.*dry.*Never mention rivals/s);
  });

  test("a guest's wrong guess is charged once although the model repeats it", async () => {
    const model = await startModel();
    const guest = await (await openShop({ model })).guest();

    for (const orderId of ['A-9001', 'A-9002', 'A-9003', 'A-9004']) {
      model.script(calls(['get_order', { orderId }]), says('Sorry.'));
      await guest.ask(`${orderId} mei@example.com`);
    }

    expect((await guest.ask('A-1042 then')).orders).toMatchObject([{ id: 'A-1042' }]);
  });
});
