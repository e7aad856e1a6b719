import { expect, test } from 'vitest';
import { calls, orderPart, replyCall } from '../../../support/model.ts';
import { allowed, answer, product } from './chosen.ts';

const daypack = allowed('A-1019', 'return_items', ['DP-22']);
const jackets = (...skus) => product('rain-jacket', ['stock'], { skus });

async function leadOf(message, ...parts) {
  const lookUps = [['list_orders'], ['get_product', { query: 'rain jacket' }]];
  const { text, refusal } = await answer(message, calls(...lookUps, replyCall(...parts)));
  expect(refusal).toBeUndefined();
  return /^(Yes\.|Not yet\.|是的。)/.exec(text)?.[0];
}

test.each([
  ['Can I still return the daypack?', daypack, 'Yes.'],
  ['is the daypack I bought still returnable', daypack, 'Yes.'],
  ['Hi, can I cancel order A-1057 please', allowed('A-1057', 'cancel_order'), 'Yes.'],
  ['订单 A-1057 还可以取消吗？', allowed('A-1057', 'cancel_order'), '是的。'],
  ['Do you have the rain jacket in large?', jackets('RJ-5-3'), 'Yes.'],
  ['A1042 shipped yet??', orderPart('A-1042'), 'Yes.'],
  ['Have my steel bottles shipped?', orderPart('A-1057'), 'Not yet.'],
])('a plain question gets its answer first: %s', async (message, part, lead) => {
  expect(await leadOf(message, part)).toBe(lead);
});

test.each([
  ['a condition', 'I have used it. Can I return the daypack?', daypack],
  ['more than is allowed', 'Can I return the daypack for double the price?', daypack],
  ['another item', 'Can I return the bottle?', daypack],
  ['two items', 'Can I return the daypack and the bottle?', daypack],
  ['another order', 'Can I cancel A-1042?', allowed('A-1057', 'cancel_order')],
  ['another change', 'Can I exchange the daypack?', daypack],
  ['the opposite', 'Is it too late to cancel A-1057?', allowed('A-1057', 'cancel_order')],
  ['what is refused', 'Can I cancel A-1042?', allowed('A-1042', 'cancel_order')],
  ['a size that is sold out', 'Do you have the rain jacket in S?', jackets()],
  [
    'a size that only has the other in its name',
    'Do you have the rain jacket in extra large?',
    jackets('RJ-5-3'),
  ],
  ['two variants', 'Do you have the rain jacket in M L?', jackets()],
  ['another product', 'Do you have the tent?', jackets()],
  ['delivery, of a shipped order', 'Has A-1042 arrived?', orderPart('A-1042')],
  ['anything else', 'Do I get a lifetime warranty?', daypack],
])('a question with %s gets no yes', async (_, message, part) => {
  expect(await leadOf(message, part)).toBeUndefined();
});

test('only the first part can give the answer', async () => {
  expect(await leadOf('Can I return the daypack?', orderPart('A-1042', 'total'), daypack)).toBeUndefined();
});
