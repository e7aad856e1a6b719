import { expect, test } from 'vitest';
import { ownersOf } from '../../../../server/operations/privacy/owners.ts';
import { Redaction } from '../../../../server/operations/privacy/redaction.ts';

const [ANA, BEN] = ['ana@example.com', 'ben@example.com'];

const left = (email) => ({ type: 'contact', email, isMeant: true });
const shown = (order) => ({ type: 'message', message: { author: 'bot', text: 'Here.', orders: [order] } });
const opened = (email) => shown({ id: 'A-1', email });

const eventsOf = (steps) =>
  steps.map((step, index) => ({
    id: String(index),
    at: '2026-01-01T00:00:00.000Z',
    ...(typeof step === 'string' ? { type: 'message', message: { author: 'customer', text: step } } : step),
  }));

test.each([
  [[`It's a gift. Email: ${ANA}`], undefined],
  [['It is a present for my sister', `Email: ${ANA}`], undefined],
  [[`my email is ${BEN}`, `The recipient is Ana, email: ${ANA}`], BEN],
  [[`my email is ${BEN}`, `Email: ${ANA}`], BEN],
  [[left('ben@exmaple.com'), left(BEN)], BEN],
  [[left(BEN), 'oops, forgot to say I already wrote to claims@carrier.example'], BEN],
  [[left(BEN), `oops, it is a gift. Email: ${ANA}`], BEN],
  [['my email is ben@exmaple.com', `oops, ${BEN}`], BEN],
  [["Where is A-1? It's a gift, sent to her address", BEN, opened(BEN)], BEN],
  [['I bought it for my mother, and her parcel is late', BEN, opened(BEN)], BEN],
  [["Where is my sister's parcel?", ANA, opened(ANA)], undefined],
  [["Where is my sister's order?", ANA, opened(ANA)], undefined],
])('%j belongs to %s', (steps, owner) => {
  expect(ownersOf(eventsOf(steps)).map(([term]) => term)).toEqual(owner ? [`email:${owner}`] : []);
});

/** What changes when Ana, whose order is 1042, is erased. */
const changedBy = (...steps) =>
  new Redaction(eventsOf(steps), (term) => [`email:${ANA}`, 'order:1042'].includes(term)).changedEvents();

const hers = shown({ id: '1042', email: ANA, total: '42.00' });

test.each([
  'Ship it to 1042 Main St',
  '1042 Main St',
  '#1042 Main St',
  'Apt #1042, please',
  'I paid 1042.00 for order 7',
  'My order is 1042.00 in all',
  'The postal code is 1042',
  '寄到中山路1042号',
])('"%s" is not about her order', (text) => {
  const note = { type: 'note', text };
  expect(changedBy(text, note, hers).map(({ id }) => id)).toEqual(['2']);
});

test.each(['Her order 1042 is late', 'And #1042?', '订单号是1042', 'Where is 1042?', '1042'])(
  '"%s" is about her order',
  (text) => {
    expect(changedBy(text, hers)[0].message.text).toBe(text.replace('1042', '••••'));
  },
);

test("a change to another person's order stays to the letter, and one to hers does not", () => {
  const action = (orderId, email) => ({
    type: 'action',
    action: {
      stage: 'queued',
      customer: { email },
      change: { orderId, address: { line1: '1042 Main St' }, reason: `${ANA} has moved, see order 1042` },
    },
  });

  expect(changedBy(action('2001', BEN))).toEqual([]);
  expect(changedBy(action('1042', ANA))).toMatchObject([{ action: { change: { orderId: '••••' } } }]);
});
