import { expect, test } from 'vitest';
import { runCommand } from '../../support/command.ts';
import { scratchFiles } from '../../support/scratch.ts';

/** A made-up shop in the files' format. */
const ADDRESS = {
  address1: '1 Sample St',
  address2: '',
  city: 'Austin',
  state: 'TX',
  zip: '78701',
  country: 'USA',
};
const variant = (item_id, price, available = true) => [
  item_id,
  { item_id, options: { size: item_id }, available, price },
];
const order = (order_id, status, paid = 10) => [
  order_id,
  {
    order_id,
    user_id: 'u',
    status,
    address: ADDRESS,
    items: [{ name: 'Mug', product_id: 'mug', item_id: 'S', price: 10 }],
    payment_history: [{ transaction_type: 'payment', amount: paid, payment_method_id: 'card' }],
  },
];
const DATABASE = {
  products: {
    mug: {
      product_id: 'mug',
      name: 'Mug',
      variants: Object.fromEntries([variant('S', 10), variant('M', 12.5), variant('L', 14, false)]),
    },
  },
  users: {
    u: { payment_methods: { card: { source: 'credit_card' }, gift: { source: 'gift_card', balance: 1 } } },
  },
  orders: Object.fromEntries([
    order('#P', 'pending'),
    order('#D', 'delivered'),
    order('#CHEAP', 'delivered', 8),
  ]),
};

const act = (name, order_id, rest = {}) => ({
  name,
  arguments: { order_id, item_ids: ['S'], payment_method_id: 'card', ...rest },
});
const cancel = (id, reason = 'no longer needed') => act('cancel_pending_order', id, { reason });
const modify = (id, to, rest = {}) => act('modify_pending_order_items', id, { new_item_ids: [to], ...rest });

async function replay(...tasks) {
  const folder = scratchFiles({
    'db.json': JSON.stringify(DATABASE),
    'tasks.json': JSON.stringify(
      tasks.map((actions, id) => ({ id: String(id), evaluation_criteria: { actions } })),
    ),
  });
  const { code, stdout } = await runCommand(['eval', 'retail', folder, '--json']);
  return { code, results: JSON.parse(stdout).actions.map(({ result }) => result) };
}

test('each action ends as the policy says, and each task starts afresh', async () => {
  const { code, results } = await replay(
    [cancel('#P', 'too dear'), cancel('#D'), cancel('#P')],
    [modify('#P', 'L'), modify('#D', 'M'), modify('#P', 'M'), cancel('#P')],
    [
      act('modify_pending_order_address', '#P', { ...ADDRESS, address1: '2 Sample St' }),
      modify('#P', 'M', { payment_method_id: 'gift' }),
    ],
    [
      act('exchange_delivered_order_items', '#D', { new_item_ids: ['M'] }),
      act('return_delivered_order_items', '#D'),
      act('modify_user_address'),
    ],
  );

  expect(results).toEqual([
    ...['refused', 'refused', 'changed'],
    ...['refused', 'refused', 'changed', 'refused'],
    ...['changed', 'payment_method'],
    ...['changed', 'refused', 'account_address'],
  ]);
  expect(code).toBe(0);
});

test("it fails where Holdline's amount is not the policy's, as with a discount", async () => {
  expect(await replay([act('return_delivered_order_items', '#CHEAP')])).toEqual({
    code: 1,
    results: ['wrong'],
  });
});
