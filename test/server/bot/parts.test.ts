import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { startFake } from '../../support/fake-server.ts';
import {
  ask,
  calls,
  courtesy,
  observations,
  orderPart,
  quote,
  replies,
  replyCall,
} from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';

const SAMPLE_ARTICLES = { env: { HOLDLINE_KNOWLEDGE_DIR: packagePath('examples/knowledge') } };

const product = (id, fields, more = {}) => ({ type: 'product', product: id, fields, ...more });
const allowed = (orderId, change, items?) => ({ type: 'allowed', orderId, change, items });
const noProduct = (about?) => ({ type: 'unknown', about, isProduct: true });
const buttonsOf = ({ choices = [] }) => choices.map(({ text }) => text);

/** Mei's reply to a message, from a model that takes one step. If its parts are refused, `refusal` says why. */
async function answer(message, step, options = {}) {
  const { model, mei } = await shopWith([step, replies(courtesy('sorry'))], options);
  const reply = await mei.ask(message);
  return { ...reply, refusal: model.requests[1] && observations(model.requests[1]).at(-1).error };
}

/** Settings for a tool of the shop's own, whose system answers with `bodyOf(query)`. */
async function withTool(bodyOf, more = {}) {
  const { url } = await startFake(({ query }) => ({ body: bodyOf(query) }));
  const lookup = {
    description: 'Look it up',
    url: `${url}/?key={key}`,
    input: { key: 'What to find' },
    hedgeMs: 5_000,
    ...more,
  };
  return { settings: { tools: { lookup } } };
}
const lookedUp = (key, fields?) =>
  calls(['lookup', { key }], replyCall({ type: 'data', tool: 'lookup', fields }));

describe('each part', () => {
  test('order gives the fields that were chosen and no others, with the card', async () => {
    const reply = await answer('A-1042?', replies(orderPart('A-1042', 'tracking', 'payment_method')));

    expect(reply.text).toMatch(/A-1042.*1Z999AA10123456784.*Visa ending in 4242/s);
    expect(reply.text).not.toMatch(/299|Sample St/);
    expect(reply.orders).toMatchObject([{ id: 'A-1042' }]);
  });

  test('order gives no figure for a field that is not on record, and offers a person', async () => {
    const reply = await answer('A-1042?', replies(orderPart('A-1042', 'tax')));

    expect(reply.text).toMatch(/tax/);
    expect(reply.text).not.toContain('$');
    expect(buttonsOf(reply)).toEqual(['Talk to a person']);
  });

  test('orders lists those that hold an item', async () => {
    const reply = await answer(
      'My bottles',
      calls(['list_orders', { item: 'bottles' }], replyCall({ type: 'orders' })),
    );

    expect(reply.text.match(/A-\d+/g)).toEqual(['A-1057', 'A-1019']);
  });

  test('product offers the other variants of one that is sold out', async () => {
    const { text } = await answer(
      'Rain jacket, small?',
      replies(product('rain-jacket', ['stock', 'price'], { skus: ['RJ-5-2'] })),
    );

    expect(text).toMatch(/out of.*\bS\b.*\bM\b.*\bL\b.*\bXL\b/s);
    expect(text.match(/\$[\d.]+\d/g)).toEqual(['$149.00']);
  });

  test('product quotes the chosen sentence of a description', async () => {
    const { text } = await answer(
      'How heavy is the tent?',
      replies(product('two-person-tent', ['description'], { from: 2 })),
    );

    expect(text).toContain('It weighs 1.9 kg packed.');
    expect(text).not.toMatch(/poles|stakes/);
  });

  test('compute prices a quantity of a variant', async () => {
    const { text } = await answer(
      '40 of the big steel bottle?',
      replies({ type: 'compute', op: 'sum', of: ['BT-7-3'], quantity: 40 }),
    );

    expect(text).toMatch(/40.*1 litre.*\$1,180\.00/);
  });

  test('allowed gives the refund and a button, and no card', async () => {
    const reply = await answer(
      'May the daypack of A-1019 go back?',
      replies(allowed('A-1019', 'return_items', ['DP-22'])),
    );

    expect(reply.text).toMatch(/Ridge daypack.*\$89\.00/s);
    expect([buttonsOf(reply), reply.action]).toEqual([['Return items from order A-1019'], undefined]);
  });

  test('allowed says why not, with no button for that change', async () => {
    const reply = await answer('May I cancel A-1042?', replies(allowed('A-1042', 'cancel_order')));

    expect(reply.text).toMatch(/shipped/);
    expect(buttonsOf(reply)).toEqual(['Talk to a person']);
  });

  test('quote gives the chosen sentence, and cites its article', async () => {
    const reply = await answer(
      'What is your return policy?',
      replies(quote('30 days of delivery for a full', { from: 1 })),
      SAMPLE_ARTICLES,
    );

    expect(reply.text).toContain('You can return an item within 30 days of delivery for a full refund.');
    expect(reply.text).not.toContain('original packaging');
    expect(reply.citations).toMatchObject([{ url: 'https://fernway.example/help/en/returns' }]);
  });

  test.each([
    ['days', 'Mar 2'],
    ['business_days', 'Mar 14'],
    ['months', 'Jul 31'],
  ])('date counts 30 %s from a day of the order', async (unit, day) => {
    const orders = [
      { id: 'T-1', customerId: 'c_17', status: 'delivered', deliveredAt: '2025-01-31T12:00:00Z' },
    ];
    const step = replies(quote('return'), {
      type: 'date',
      orderId: 'T-1',
      after: 'delivered',
      count: 30,
      unit,
    });

    const articles = {
      'returns.md': `# Return policy\n\nYou may return an item within 30 ${unit.replace('_', ' ')} of delivery.`,
    };

    const { text } = await answer('What is your return policy?', step, { articles, orders });

    expect(text).toMatch(new RegExp(`Jan 31, 2025.*${day}\\b`));
  });

  test('advice names the carrier of a parcel, and is refused for an order that has none', async () => {
    const advice = (orderId) => answer('hm', replies({ type: 'advice', kind: 'ask_carrier', orderId }));

    expect((await advice('A-1042')).text).toMatch(/UPS.*1Z999AA10123456784/);
    expect((await advice('A-1057')).refusal).toMatch(/not with a carrier/);
  });

  test("data gives the chosen values of the shop's own tool, or its sentence", async () => {
    const body = () => ({ points: 120, tier: 'Gold' });

    const labelled = await answer('My points?', lookedUp('points', ['points']), await withTool(body));
    const worded = await answer(
      'My points?',
      lookedUp('points'),
      await withTool(body, { says: 'You have {data.points} points.' }),
    );

    expect(labelled.text).toMatch(/Points: 120$/);
    expect(worded.text).toBe('You have 120 points.');
  });

  test.each([
    ['unknown', noProduct('kayaks'), /kayaks/],
    ['cannot', { type: 'cannot', what: 'discount' }, /discount/],
  ])('%s names its subject, and offers a person', async (_name, part, subject) => {
    const reply = await answer('Any kayaks, cheap?', replies(part));

    expect([reply.text, buttonsOf(reply)]).toEqual([expect.stringMatching(subject), ['Talk to a person']]);
  });

  test('ask has buttons made by code, and comes after a courtesy whatever their order', async () => {
    const reply = await answer(
      'hm',
      replies(ask('which_order', { orderIds: ['a-1042', 'A-1057'] }), courtesy('sorry')),
    );

    expect(reply.text).toMatch(/sorry.*\?/s);
    expect(buttonsOf(reply)).toEqual(['A-1042', 'A-1057']);
  });

  test("courtesy gives the one contact detail that it points at, and nothing else of the shop's instructions", async () => {
    const instructions = 'We close on 2026-12-24. Write to help@shop.example, never to boss@shop.example';
    const contact = (detail) =>
      answer('qwfp', replies({ ...courtesy('contact'), detail }), { settings: { shop: { instructions } } });

    expect((await contact('help@shop.example')).text).toBe('You can reach us at help@shop.example.');
    expect((await contact('2026-12-24')).refusal).toMatch(/exactly/);
    expect((await contact('other@shop.example')).refusal).toMatch(/exactly/);
  });
});

describe('no choice of parts misleads', () => {
  const POLICY = {
    articles: {
      'returns.md': [
        '# Returns of sale items',
        '## Time limit\n\nReturns are accepted for 7 days after delivery. Refunds take 10 days.',
        '## Not returnable\n\nEarbuds, socks and underwear.',
        '## Fees\n\nWe do not refund any of these:\n\n- Express shipping fees\n- Customs duties',
      ].join('\n\n'),
    },
  };
  const searched = async (query, step) => {
    const { mei, model } = await shopWith(
      [calls(['search_knowledge', { query }]), step, replies(courtesy('sorry'))],
      POLICY,
    );
    const { text } = await mei.ask(`I do not like it. ${query}`);
    return { text, refusal: model.requests[2] && observations(model.requests[2]).at(-1).error };
  };

  test.each([
    ['Are earbuds returnable?', 'Not returnable', {}, /Not returnable: Earbuds/],
    ['What is the time limit for returns?', 'Time limit', {}, /sale items.*7 days/],
    ['Which fees do you refund?', 'Fees', { from: 3 }, /do not refund any of these:\s+- Customs duties/],
  ])('a quotation keeps what its meaning rests on: %s', async (query, title, run, expected) => {
    expect((await searched(query, replies(quote(title, run)))).text).toMatch(expected);
  });

  const dayAfter = (from, after, count, unit) =>
    searched(
      'What is the time limit for returns?',
      replies(quote('Time limit', { from }), { type: 'date', orderId: 'A-1019', after, count, unit }),
    );

  test('the trace names the passage of a quotation', async () => {
    const { shop, mei } = await shopWith(
      [calls(['search_knowledge', { query: 'fees' }]), replies(quote('Fees'))],
      POLICY,
    );
    await mei.ask('I do not like it. Which fees do you refund?');

    const [{ steps }] = await shop.turnsOf(mei);
    expect(steps.find(({ kind }) => kind === 'reply').parts).toMatchObject([
      { article: 'Returns of sale items: Fees' },
    ]);
  });

  test('a day is worked out from a quoted period', async () => {
    expect((await dayAfter(1, 'delivered', 7, 'days')).text).toMatch(/A-1019.*7 days from then/);
  });

  test.each([
    ['in another unit', 1, 'delivered', 7, 'years', /speaks of 7 years/],
    ['that was found but not quoted', 2, 'delivered', 7, 'days', /speaks of 7 days/],
    ['that counts from another day', 1, 'placed', 7, 'days', /count from/],
    ['that counts from no day of the order', 2, 'delivered', 10, 'days', /count from/],
  ])('no day is worked out from a period %s', async (_, from, after, count, unit, why) => {
    expect((await dayAfter(from, after, count, unit)).refusal).toMatch(why);
  });

  test('a "yes" beside the offer of another change confirms no card', async () => {
    const { mei } = await shopWith([
      calls(
        ['return_items', { orderId: 'A-1019', items: [{ item: 'DP-22' }] }],
        replyCall({ type: 'advice', kind: 'cancel_and_reorder', orderId: 'A-1057' }),
      ),
      replies(courtesy('sorry')),
    ]);

    expect((await mei.ask('A-1019 and A-1057')).action).toMatchObject({ state: 'proposed' });
    expect((await mei.ask('yes')).action).toBeUndefined();
  });

  test('a "yes" after one card is settled confirms no other', async () => {
    const { mei } = await shopWith([
      calls(['cancel_order', { orderId: 'A-1057' }]),
      calls(['return_items', { orderId: 'A-1019', items: [{ item: 'DP-22' }] }]),
      replies(courtesy('sorry')),
    ]);
    await mei.ask('Cancel A-1057');
    const { action } = await mei.ask('Sorry, I meant to return the daypack');
    await mei.socket.emitWithAck('action:decide', { actionId: action.id, approve: false });

    expect((await mei.ask('yes')).action).toBeUndefined();
  });

  /** The order that a reader takes a figure to be of: the last one named by the end of its sentence. */
  const subjectOf = (figure, text) =>
    text
      .slice(0, text.indexOf(figure) + text.slice(text.indexOf(figure)).search(/\.(\s|$)/))
      .match(/A-\d+/g)
      ?.at(-1);
  const total = orderPart('A-1042', 'total');

  test.each([
    ['a repeat', [orderPart('A-1042'), orderPart('A-1057'), orderPart('A-1042', 'status', 'total')]],
    [
      'a repeat that is a part by itself',
      [orderPart('A-1042'), orderPart('A-1057'), orderPart('a-1042'), total],
    ],
    ['a miss', [orderPart('A-1042'), orderPart('A-9999'), total]],
    [
      'a question, which moves to the end',
      [orderPart('A-1057'), ask('which_items', { orderIds: ['A-1042'] }), total],
    ],
  ])('a total stays with its order after %s', async (_name, parts) => {
    const { text } = await answer('A-1042, A-1057, A-9999?', replies(...parts));

    expect(subjectOf('$299.00', text)).toBe('A-1042');
  });

  test('the lack of a refund stays with its order', async () => {
    const { text } = await answer(
      'A-1008, A-1042?',
      replies(orderPart('A-1008'), orderPart('A-1042', 'refunds', 'status')),
    );

    expect(subjectOf('no refund', text)).toBe('A-1042');
  });

  test('equal totals of two orders, and equal refunds of one, are all told', async () => {
    const refund = { amount: '7.00', at: '2026-03-05T12:00:00Z' };
    const order = (id, refunds?) => ({
      id,
      customerId: 'c_17',
      status: 'delivered',
      currency: 'USD',
      total: '50.00',
      refunds,
    });
    const orders = [order('T-1'), order('T-2', [refund, refund, refund])];
    const parts = [
      orderPart('T-1'),
      orderPart('T-1', 'total'),
      orderPart('T-2'),
      orderPart('T-2', 'total', 'refunds'),
    ];

    const { text } = await answer('hm', replies(...parts), { orders });

    expect(text.match(/\$\d+/g)).toEqual(['$50', '$50', '$7', '$7', '$7']);
  });

  test("an order's total is not labelled with only one of its items", async () => {
    const { text } = await answer('hm', replies({ ...orderPart('A-1019', 'total'), items: ['DP-22'] }));

    expect(text).toMatch(/Ridge daypack.*Steel bottle.*\$113\.50/);
  });

  test("a value of the shop's own tool is labelled with what it belongs to", async () => {
    const options = await withTool(() => ({ claim: { status: 'Open' }, refund: { status: 'Approved' } }));

    expect((await answer('My claim?', lookedUp('claim', ['refund.status']), options)).text).toContain(
      'Refund status: Approved',
    );
  });

  test('a cancelled order is not said to be expected', async () => {
    const orders = [{ id: 'T-1', customerId: 'c_17', status: 'cancelled', estimatedDelivery: '2025-01-31' }];
    const step = replies({ type: 'date', orderId: 'T-1', after: 'expected', count: 30, unit: 'days' });

    const { refusal } = await answer('What is your return policy?', step, { ...SAMPLE_ARTICLES, orders });

    expect(refusal).toMatch(/no longer expected/);
  });

  test('a thing that one passage lists is not denied by quoting another', async () => {
    const articles = {
      'pay.md': '## Cards\n\nWe accept Visa for payment.\n\n## Wallets\n\nWe accept PayPal for payment.',
    };

    const { text } = await answer(
      'Do you accept PayPal for payment?',
      replies(quote('Visa', { lacks: 'PayPal' })),
      { articles },
    );

    expect(text).toContain('We accept Visa');
    expect(text).not.toContain('PayPal');
  });

  test('a size that the customer spells out is not denied', async () => {
    const { text } = await answer(
      'Rain jacket in large?',
      replies(product('rain-jacket', ['stock'], { lacks: 'large' })),
    );

    expect(text).toMatch(/\(L\) in stock/);
    expect(text).not.toContain('large');
  });

  test.each([
    [
      'a product that was found',
      'Have you a rain jacket?',
      replies(noProduct('rain jacket')),
      /found Rain jacket/,
    ],
    [
      'a found product, by leaving it unnamed',
      'Have you a rain jacket?',
      replies(noProduct()),
      /found Rain jacket/,
    ],
    [
      'a product, on a search for another',
      'Where is A-1042?',
      calls(['get_product', { query: 'zzz' }], replyCall(noProduct())),
      /own words/,
    ],
    [
      'an option that nobody asked for',
      'Rain jacket in M?',
      replies(product('rain-jacket', ['stock'], { lacks: 'zzz' })),
      /did not type/,
    ],
    [
      'an item that nobody asked for',
      'Did I buy headphones?',
      calls(['list_orders', { item: 'zzz' }], replyCall({ type: 'orders' })),
      /did not type/,
    ],
    [
      'an order, on a look-up of its number misspelt',
      'Where is A-1042?',
      calls(['get_order', { orderId: 'A 1042' }], replyCall(orderPart('A 1042'))),
      /never gave/,
    ],
  ])('the denial of %s is refused', async (_name, message, step, advice) => {
    expect((await answer(message, step)).refusal).toMatch(advice);
  });

  test("a value that one of the shop's tools gave may be sent to it again, and be shown", async () => {
    const options = await withTool(({ key }) =>
      key === 'claim' ? { latest: '90417' } : { number: key, state: 'Open' },
    );
    const { mei } = await shopWith([calls(['lookup', { key: 'claim' }]), lookedUp('90417')], options);

    expect((await mei.ask('My claim?')).text).toMatch(/Number: 90417.*State: Open/s);
  });
});
