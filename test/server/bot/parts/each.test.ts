import { expect, test } from 'vitest';
import { MEI } from '../../../support/customer.ts';
import { ask, calls, courtesy, orderPart, quote, replies, replyCall } from '../../../support/model.ts';
import { shopWith } from '../../../support/scripted-shop.ts';
import {
  allowed,
  answer,
  buttonsOf,
  lookedUp,
  noProduct,
  product,
  SAMPLE_ARTICLES,
  withTool,
} from './chosen.ts';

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

  expect(text).toBe('The Two-person tent weighs 1.9 kg packed.');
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

test.each([
  ['rain-jacket', 1, /^The Rain jacket is a waterproof, breathable shell/],
  ['travel-headphones', 1, /^About the Travel headphones: Folding Bluetooth/],
  ['steel-bottle', 3, /^About the Steel bottle: Wash it by hand/],
  ['travel-headphones', 2, /^For the Travel headphones, the battery lasts 30 hours/],
])('a sentence of a description always names its product: %s, %i', async (id, from, expected) => {
  const step = calls(['get_product', { query: id }], replyCall(product(id, ['description'], { from })));

  expect((await answer('hm', step)).text).toMatch(expected);
});

test.each([
  [10, /9 of the Ridge daypack \(Slate\).* 1 short of the 10/],
  [9, /enough for the 9/],
])('product says whether there are %i', async (wanted, expected) => {
  const step = replies(product('ridge-daypack', ['stock'], { skus: ['DP-22-2'], wanted }));

  expect((await answer('Slate daypacks for the troop, nine or 10?', step)).text).toMatch(expected);
});

test('range lists what the shop sells with its lowest prices, also from the backup', async () => {
  const step = calls(['get_product', {}], replyCall({ type: 'range' }));
  const { shop, mei } = await shopWith([step, step]);

  const { text } = await mei.ask('hm');
  shop.primary.close();
  const inOutage = await mei.ask('hm');

  expect(text.match(/\$/g)).toHaveLength(6);
  expect(text).toContain('Steel bottle (from $19.50)');
  expect([inOutage.text.match(/\$/g)?.length, inOutage.notice]).toEqual([
    6,
    expect.stringContaining('backup'),
  ]);
});

const beside = (more, quantity = 1) =>
  answer(
    'What are the shipping costs for a camp lantern or two?',
    replies(quote('$6.95', { from: 1 }), { type: 'compute', op: 'sum', of: ['LN-3'], quantity, ...more }),
    SAMPLE_ARTICLES,
  );

test('compute sets a sum beside the amounts of a quotation', async () => {
  expect((await beside({ against: '$75', plus: 6.95 })).text).toMatch(
    /\$42\.00, which is under \$75\.00.*\$48\.95/,
  );
  expect((await beside({ against: 75 }, 2)).text).toMatch(/\$84\.00, which is over \$75\.00/);
});

test.each(['7', '6.9', '18', '750', 'free'])(
  'compute refuses the amount %s, which was not quoted',
  async (plus) => {
    expect((await beside({ plus })).refusal).toMatch(/No sentence quoted before it has the amount/);
  },
);

test.each([
  ['A-1019', /takes you to .*, so you're still within that/],
  ['A-0961', /30 days ran out on [^,]+, \d{4}\.$/],
  ['A-1042', /If order A-1042 arrives on .* as expected, 30 days takes you to [^.]*\d\.$/],
])('date says where %s stands in a period', async (orderId, expected) => {
  const date = { type: 'date', orderId, after: 'delivered', count: 30, unit: 'days' };
  const step = replies(quote('30 days of delivery for a full', { from: 1 }), date);

  expect((await answer('What is your return policy?', step, SAMPLE_ARTICLES)).text).toMatch(expected);
});

test.each([
  ['Mei Lin', "I'm sorry for the wait, Mei. I'm sorry for the worry."],
  ['Dr Mei Lin', "I'm sorry for the wait. I'm sorry for the worry."],
  ['Lin, Mei', "I'm sorry for the wait. I'm sorry for the worry."],
])('courtesy calls %s by a given name once, if that is plain', async (name, expected) => {
  const { shop } = await shopWith([replies(courtesy('sorry_wait'), courtesy('sorry_worry'))]);

  expect((await (await shop.signIn({ ...MEI, name })).ask('hm')).text).toBe(expected);
});

test('advice tells what a waiting card comes to, and a handoff that it is not done', async () => {
  const { mei } = await shopWith([
    calls(['swap_items', { orderId: 'A-1057', items: [{ item: 'BT-7', newSku: 'BT-7-2' }] }]),
    replies({ type: 'advice', kind: 'confirm_card' }),
    calls(['hand_off', {}]),
  ]);
  await mei.ask('hm');

  expect((await mei.ask('hm')).text).toMatch(
    /get \$10\.00 back.*Swap items in order A-1057.*only the Steel bottle/,
  );
  expect((await mei.ask('hm')).text).toMatch(/^You haven't confirmed “Swap items in order A-1057”/);
});

test('advice on a lost order number stays beside the offer of a person', async () => {
  const { text } = await answer('hm', replies({ type: 'advice', kind: 'lost_order_number' }, ask('person')));

  expect(text).toMatch(/confirmation email.*pass this to our team\?$/);
});
