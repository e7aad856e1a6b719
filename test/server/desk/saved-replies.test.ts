import { expect, test } from 'vitest';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { openSharedRows } from '../../../fallbacks/shared-rows.ts';
import { sampleOrders } from '../../../server/cli/demo/sample-shop.ts';
import { fillText } from '../../../server/desk/saved-replies/fill-text.ts';
import { SavedReplies } from '../../../server/desk/saved-replies/saved-replies.ts';
import { TABLES } from '../../../server/operations/nodes/shared-desk.ts';
import { unknownPlaceholdersIn } from '../../../server/protocol/placeholders.ts';
import { waiting } from '../../support/desk.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { openShop } from '../../support/shop.ts';
import { hire } from '../../support/staff.ts';

test.for([
  ['Hi {customer}, I am {me}.', 'Hi, I am Ada.'],
  ['Hi {customer}, refunds take a week.', 'Hi, refunds take a week.'],
  ['{customer}, refunds take a week.', 'Refunds take a week.'],
  ['{customer},\n\nrefunds take a week.', 'Refunds take a week.'],
  ['Done. {customer}: https://shop.example/a', 'Done. https://shop.example/a'],
  ['{customer} - help@shop.example knows.', 'help@shop.example knows.'],
  ['Thank you, {customer}!', 'Thank you!'],
  ['Sorry, {customer}, that is late.', 'Sorry, that is late.'],
  ['Hi {customer} 👋', 'Hi 👋'],
  ['Bonjour {customer} !', 'Bonjour !'],
  ['¡Hola, {customer}!', '¡Hola!'],
  ['{customer}様、お待たせしました。', 'お待たせしました。'],
  ['您好，{customer}！', '您好！'],
  ['Dear {customer|customer},', 'Dear customer,'],
  ["It is {customer}'s order.", "It is {customer}'s order."],
  ['See {order.tracking_link}.', 'See {order.tracking_link}.'],
  ['With {order.carrier|our carrier}.', 'With our carrier.'],
  ['Of {order.total|some amount}.', 'Of {order.total|some amount}.'],
  ['Use the code {SPRING}.', 'Use the code {SPRING}.'],
])('for a guest, %j becomes %j', ([text, expected]) => {
  const values = { customer: null, me: 'Ada', 'order.tracking_link': null, 'order.carrier': null };
  expect(fillText(text, values)).toBe(expected);
});

test('an odd name is taken as it is', () => {
  expect(fillText('Hi {customer}', { customer: '$& {me}', me: 'Ada' })).toBe('Hi $& {me}');
});

test('what looks like a placeholder and is none is found, and other braces are left alone', () => {
  const unknown = [
    '{order.colour}',
    '{Customer}',
    '{{customer}}',
    '{ me }',
    '{order number}',
    '{order.total|}',
  ];
  expect(unknownPlaceholdersIn(`${unknown.join(' ')} {me} {customer|you} {"a": 1} {} :-{`)).toEqual(unknown);
});

test('a saved reply from a node that knows no tags is still read', () => {
  const path = `${scratchFolder()}/desk.db`;
  const database = openDatabase(path);
  const saved = new SavedReplies(database);
  const rows = openSharedRows(path, { saved_replies: TABLES.saved_replies }, 'here');
  const row = { id: 'r', title: 'Old', text: 'Use {SPRING}, {customer}.' };
  rows.merge([{ name: 'saved_replies', key: '["r"]', at: 1, node: 'there', row }]);

  expect(saved.all()).toEqual([{ ...row, tags: [], resolves: false }]);
  for (const opened of [rows, database]) opened.close();
});

test('order fields come from a proved order, and a reply with a field left open is refused', async () => {
  const link = 'https://carrier.example/1Z9';
  const tracked = (order) =>
    order.id === 'A-1042' ? { ...order, shipments: [{ trackingUrl: link }] } : order;
  const shop = await openShop({ orders: sampleOrders().map(tracked) });
  const kim = await hire(shop, 'Kim');
  const fill = (customer, text, orderId = undefined) => kim.act(customer, 'fill', { text, orderId });
  const mei = await shop.signIn();
  const text = 'Hi {customer}, {order.number} is {order.status}. {order.tracking_link}';
  const [order] = (await shop.api('/orders/A-1042')).orders;
  await mei.ask('Hello');

  const newest = await fill(mei, text);
  expect(newest).toMatchObject({
    orderId: 'A-1057',
    text: 'Hi Mei Lin, A-1057 is processing. {order.tracking_link}',
  });
  expect(newest.orders).toContainEqual({ id: 'A-1042', status: 'shipped', isProved: true });
  expect((await kim.act(mei, 'messages', { text: newest.text })).error.message).toContain(
    '{order.tracking_link} has not been filled in',
  );

  await mei.ask('Where is A-1042?');
  expect((await fill(mei, text)).text).toBe(`Hi Mei Lin, A-1042 is shipped. ${link}`);
  expect((await fill(mei, 'We have received your payment of {order.total} for {order.items}.')).text).toBe(
    `We have received your payment of $${order.total} for Travel headphones (Black).`,
  );
  expect(
    (await fill(mei, 'Hemos recibido el pago de su pedido, que ya está {order.status}.')).text,
  ).toContain('está enviado.');
  expect((await fill(mei, text, 'A-9999')).httpStatus).toBe(404);

  await waiting(mei);
  await mei.send('And what about A-1051?');
  expect(await fill(mei, '{order.number}')).toMatchObject({ orderId: null, text: '{order.number}' });

  const guest = await waiting(shop.guest());
  await guest.send('It is order A-1042');
  const named = { orders: [{ id: 'A-1042', isProved: false }] };
  expect(await fill(guest, '{customer}, it is {order.status}.')).toMatchObject({
    ...named,
    orderId: null,
    text: 'It is {order.status}.',
  });
  expect(await fill(guest, '{order.status}', 'A-1042')).toMatchObject({
    ...named,
    orderId: 'A-1042',
    text: 'shipped',
  });

  await guest.send('My email is mei@example.com');
  expect((await fill(guest, '{order.status}')).text).toBe('shipped');
  expect(await fill(guest, '{order.address}')).toMatchObject({ ...named, text: '{order.address}' });

  const verify = (at) =>
    shop.conversations.append(guest.conversationId, () => [
      { type: 'verified', email: 'mei@example.com', at },
    ]);
  verify(new Date().toISOString());
  expect((await fill(guest, '{order.address}')).text).toContain(order.shippingAddress.line1);
  verify(new Date(Date.now() - 3_600_000).toISOString());
  expect((await fill(guest, '{order.address}')).text).toBe('{order.address}');

  const save = (reply) => kim.call('POST /saved-replies', { title: 'Refund', text, ...reply });
  expect((await save({ text: 'In {order.colour}' })).error.message).toContain(
    '{order.colour} is not a placeholder',
  );
  await save({ tags: [' Refund '], resolves: true });
  expect((await shop.api('/saved-replies')).savedReplies).toMatchObject([
    { text, tags: ['refund'], resolves: true },
  ]);
});
