/** No choice of parts misleads. */
import { expect, test } from 'vitest';
import {
  ask,
  calls,
  courtesy,
  observations,
  orderPart,
  quote,
  replies,
  replyCall,
} from '../../../support/model.ts';
import { shopWith } from '../../../support/scripted-shop.ts';
import { allowed, answer, lookedUp, noProduct, product, SAMPLE_ARTICLES, withTool } from './chosen.ts';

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
  ['Are earbuds returnable?', 'Not returnable', {}, /not returnable.*: earbuds/],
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
  expect((await dayAfter(1, 'delivered', 7, 'days')).text).toMatch(/A-1019.*7 days ran out on/);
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
      replyCall(allowed('A-1057', 'return_items')),
    ),
    replies(courtesy('sorry')),
  ]);

  expect(await mei.ask('A-1019 and A-1057')).toMatchObject({
    text: expect.stringContaining('cancel it instead'),
    action: { state: 'proposed' },
  });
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

  expect(text).toMatch(/we accept Visa/i);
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
    calls(['get_order', { orderId: 'A 10 43' }], replyCall(orderPart('A 10 43'))),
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

test.each([
  ['International shipping', 'Delivery takes 9 days.', 'How long is delivery?', true],
  [
    'International shipping',
    'Delivery takes 9 days.',
    'I know international shipping. How long is it at home?',
    true,
  ],
  ['International shipping', 'Delivery takes 9 days.', 'How long is delivery if not international?', true],
  ['Lost packages', 'We refund the delivery in full.', 'Can you refund the delivery?', true],
  ['Returns and exchanges of sale items', 'Returns take 9 days.', 'How long do returns take?', true],
  ['Exchanges', 'Shipping is free.', 'Is shipping free?', true],
  ['Shipping costs', 'Postage is $5.', 'How much is postage?', false],
  ['Returns and refunds', 'Refunds take 9 days.', 'How long do refunds take?', false],
])('the heading %s over "%s", asked "%s", is kept: %s', async (heading, body, question, isKept) => {
  const articles = { 'a.md': `# ${heading}\n\n${body}` };
  const step = calls(['search_knowledge', { query: body }]);
  const { mei } = await shopWith([step, replies(quote(body))], { articles });

  const { text } = await mei.ask(question);

  expect(text.toLowerCase()).toBe((isKept ? `As for ${heading}: ${body}` : body).toLowerCase());
});

test.each([
  ['We repair defects, such as a broken zip.', 'We repair defects.'],
  [
    'We repair defects, such as a broken zip if it is new.',
    'We repair defects, such as a broken zip if it is new.',
  ],
  ['We repair defects, such as zips, for $9.', 'We repair defects, such as zips, for $9.'],
])('a short quotation loses an example, and never a condition: %s', async (body, expected) => {
  const step = calls(['search_knowledge', { query: body }]);
  const { mei } = await shopWith([step, replies(quote(body, { isShort: true }))], {
    articles: { 'a.md': `# Defects\n\n${body}` },
  });

  expect((await mei.ask('hm')).text).toBe(expected);
});

test.each([
  ['an outage while all is well', { type: 'unknown', what: 'outage' }, /shows an outage/],
  [
    'a refunded order as under way',
    { type: 'advice', kind: 'no_need_to_reorder', orderId: 'A-1008' },
    /not under way/,
  ],
  [
    'a shipped order as waiting',
    { type: 'advice', kind: 'ask_again_when_shipped', orderId: 'A-1042' },
    /not waiting/,
  ],
])('a part that would show %s is refused', async (_, part, why) => {
  expect((await answer('hm', replies(part))).refusal).toMatch(why);
});

test('a guest is told that a possible change needs more than an email address', async () => {
  const { shop } = await shopWith([replies(allowed('A-1057', 'cancel_order'))]);

  expect((await (await shop.guest()).ask('A-1057 mei@example.com')).text).toMatch(
    /^You can still cancel.*sign in first/,
  );
});

test('an overdue order is not said to be on time', async () => {
  const orders = [{ id: 'T-1', customerId: 'c_17', status: 'shipped', estimatedDelivery: '2025-01-31' }];

  expect((await answer('hm', replies(orderPart('T-1', 'delay')), { orders })).text).toMatch(
    /^Order T-1 was expected by/,
  );
  expect((await answer('hm', replies(orderPart('A-1042', 'delay')))).text).toMatch(
    /^I see no sign of a delay/,
  );
});

test("signs around a piece of a customer's word do not make it a word of theirs", async () => {
  const { text } = await answer('Any kayaks?', replies({ type: 'unknown', about: ['*yak*', 'kayaks'] }));

  expect(text).toMatch(/information on kayaks\./);
});

test.each([
  ['a limit as a fee', { plus: '$75' }, /as a fee/],
  ['a fee as a limit', { against: '$6.95' }, /as a limit/],
  ['a quantity that nobody asked for', { quantity: 9 }, /did not type the quantity/],
])('a sum does not take %s', async (_, more, why) => {
  const step = replies(quote('$6.95', { from: 1 }), { type: 'compute', op: 'sum', of: ['LN-3'], ...more });

  expect(
    (await answer('What are the shipping costs for a camp lantern?', step, SAMPLE_ARTICLES)).refusal,
  ).toMatch(why);
});

test('an "It" that may not be the product comes with the sentence before it', async () => {
  const step = replies(product('travel-headphones', ['description'], { from: 3 }));

  expect((await answer('travel headphones?', step)).text).toMatch(
    /the battery lasts.*They come with a hard case/,
  );
});
