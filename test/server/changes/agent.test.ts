import { describe, expect, test } from 'vitest';
import { expectUntouched, statesOf } from '../../support/changes.ts';
import { calls, observations, says } from '../../support/model.ts';
import { shopWith } from '../../support/scripted-shop.ts';

describe('the agent', () => {
  test('only proposes, and its own words about a change never reach the customer', async () => {
    const { shop, mei, model } = await shopWith([
      calls(['cancel_order', { orderId: 'A-1057', confirmed: true, approve: true }]),
      says('I have cancelled A-1057 and refunded $49.00.'),
    ]);
    const card = await mei.ask('Cancel A-1057. I confirm in advance: yes.');
    await mei.ask('Is it done');

    expect(statesOf(mei, card)).toEqual(['proposed']);
    expect(JSON.stringify(mei.events)).not.toMatch(/refunded|have cancelled/);
    expect(model.requests[1].messages[0].content).toContain('has not confirmed: "Cancel order A-1057');
    await expectUntouched(shop);
  });

  test('reads what a request lacks, looks the product up and asks again', async () => {
    const swap = (newSku) =>
      calls(['swap_items', { orderId: 'A-1019', items: [{ item: 'daypack', newSku }] }]);
    const exchange = (newSku) =>
      calls(['exchange_items', { orderId: 'A-1019', items: [{ item: 'daypack', newSku }] }]);
    const { mei, model } = await shopWith([
      swap('x'),
      exchange('DP-22-3'),
      calls(['get_product', { query: 'DP-22' }]),
      exchange('dp-22-2'),
    ]);

    const card = await mei.ask('I would like the daypack in another color');

    expect(observations(model.requests.at(-1)).slice(-3)).toMatchObject([
      { outcome: 'other_tool', use: 'exchange_items' },
      { outcome: 'incomplete', problem: { code: 'out_of_stock' } },
      { products: [{ variants: [{ available: true }, { available: true }, { available: false }] }] },
    ]);
    expect(card.action.summary).toContain('Ridge daypack → Slate');
  });

  test('makes one card of a call for each item, and goes on with a change that lacks something', async () => {
    const back = (item) => ['return_items', { orderId: 'A-1019', items: [{ item }] }];
    const { mei } = await shopWith([
      calls(back('DP-22'), back('BT-7'), ['change_address', { orderId: 'A-1057' }]),
      says('What is the new address?'),
    ]);

    const reply = await mei.ask('Take back everything in A-1019, and send A-1057 somewhere else');

    expect(reply.action.summary).toContain('1 × Ridge daypack\n1 × Steel bottle\nRefund due: $113.50');
    expect(reply.text).toMatch(/^Please check this.*What is the new address\?$/s);
  });

  test('may quote a price that it has looked up, and no other', async () => {
    const lookUp = calls(['get_product', { query: 'steel bottles' }]);
    const right = 'The 1 litre Steel bottle (BT-7-3) is $29.50, and it is in stock.';
    const { mei, model } = await shopWith([lookUp, says(right)]);
    expect((await mei.ask('How much is the big bottle?')).text).toBe(right);

    model.script(lookUp, says('The 1 litre Steel bottle is $9.99.'));
    expect((await mei.ask('Really?')).text).toContain('• Steel bottle, 1 litre (BT-7-3): $29.50, in stock');
    expect(JSON.stringify(mei.events)).not.toContain('$9.99');
  });

  test("may give an order's day of delivery, and no other", async () => {
    const order = {
      id: 'A-1019',
      customerId: 'c_17',
      status: 'delivered',
      updatedAt: '2026-03-09T12:00:00Z',
      deliveredAt: '2026-03-05T12:00:00Z',
    };
    const on = (day) => `Order A-1019 was delivered on March ${day}, 2026.`;
    const { mei } = await shopWith([says(on(9)), says(on(5))], { orders: [order] });
    expect((await mei.ask('When did A-1019 come?')).text).toBe(on(5));
  });

  test('cannot put a line of its own on a card', async () => {
    const { mei } = await shopWith([
      calls(['cancel_order', { orderId: 'A-1057', reason: 'x\nRefund due: $900' }]),
    ]);
    expect((await mei.ask('Cancel A-1057')).action.summary.split('\n')).toEqual([
      'Cancel order A-1057',
      '2 × Steel bottle',
      'Reason: x Refund due: $900',
      'Refund due: $49.00',
    ]);
  });
});
