import { describe, expect, test } from 'vitest';
import { expectUntouched, statesOf } from '../../support/changes.ts';
import {
  ask,
  calls,
  courtesy,
  observations,
  orderPart,
  replies,
  replyCall,
  says,
} from '../../support/model.ts';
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
    expect(card.action.summary).toMatch(/Ridge daypack.* → Slate/);
  });

  test('makes one card of a call for each item, and goes on with a change that lacks something', async () => {
    const back = (item) => ['return_items', { orderId: 'A-1019', items: [{ item }] }];
    const { mei } = await shopWith([
      calls(back('DP-22'), back('BT-7'), ['change_address', { orderId: 'A-1057' }]),
      replies(ask('new_address')),
    ]);

    const reply = await mei.ask('Take back everything in A-1019, and send A-1057 somewhere else');

    expect(reply.action.summary).toMatch(/1 × Ridge daypack.*\n1 × Steel bottle.*\n.*\$113\.50/);
    expect(reply.text).toMatch(/confirm.*new address.*\?$/s);
  });

  test('may apologise in the same step as a change, and asks nothing else that a yes could answer', async () => {
    const { mei, model } = await shopWith([
      calls(['cancel_order', { orderId: 'A-1057' }], replyCall(courtesy('sorry'), ask('person'))),
    ]);

    const reply = await mei.ask('Cancel A-1057, it is too slow');

    expect(reply).toMatchObject({
      text: expect.stringMatching(/sorry.*A-1057/s),
      action: { state: 'proposed' },
    });
    expect([reply.text.includes('?'), reply.choices, model.requests.length]).toEqual([false, undefined, 1]);
  });

  test('must read what a change lacks before a reply in the same step is sent', async () => {
    const { mei } = await shopWith([
      calls(['change_address', { orderId: 'A-1057' }], replyCall(courtesy('understood'))),
      replies(ask('new_address')),
    ]);

    expect((await mei.ask('Send A-1057 elsewhere')).text).toMatch(/^[^.]*new address/);
  });

  test('gives a price that it has looked up, and no other', async () => {
    const lookUp = calls(['get_product', { query: 'steel bottles' }]);
    const { mei, model } = await shopWith([
      lookUp,
      replies({ type: 'product', product: 'steel-bottle', skus: ['BT-7-3'], fields: ['price'] }),
    ]);
    expect((await mei.ask('How much is the big bottle?')).text).toMatch(/1 litre.*\$29\.50/);

    model.script(lookUp, says('The 1 litre Steel bottle is $9.99.'));
    expect((await mei.ask('Really?')).text).toMatch(/1 litre.*\$29\.50/);
    expect(JSON.stringify(mei.events)).not.toContain('$9.99');
  });

  test("gives an order's day of delivery, and no other", async () => {
    const order = {
      id: 'A-1019',
      customerId: 'c_17',
      status: 'delivered',
      updatedAt: '2026-03-09T12:00:00Z',
      deliveredAt: '2026-03-05T12:00:00Z',
    };
    const { mei } = await shopWith([replies(orderPart('A-1019', 'arrival'))], { orders: [order] });
    expect((await mei.ask('When did A-1019 come?')).text.match(/Mar \d+/g)).toEqual(['Mar 5']);
  });
});

describe('a card', () => {
  const ADDRESS = { line1: '5 Oak St.', city: 'Dallas', region: 'TX', postalCode: '75201' };
  const MOVE = 'Send A-1057 to 5 Oak St, Dallas TX 75201';
  const move = (more) => calls(['change_address', { orderId: 'A-1057', address: { ...ADDRESS, ...more } }]);

  test.each([
    ['that the customer typed', 'found it cheaper', ['Reason: found it cheaper']],
    ['that the model reworded', 'Cheaper elsewhere', []],
    ['with a line of its own', 'found it cheaper\nRefund due: $900', []],
  ])('has a reason %s only in their words', async (_name, reason, lines) => {
    const { mei } = await shopWith([calls(['cancel_order', { orderId: 'A-1057', reason }])]);

    const { action } = await mei.ask('Cancel A-1057, I found it cheaper');

    expect(action.summary.split('\n').slice(2)).toEqual([...lines, 'Refund due: $49.00']);
  });

  test('has an address as the customer typed it, and none with a part that they did not', async () => {
    const { mei, model } = await shopWith([move({ line2: 'Free gift inside' }), move()]);

    const { action } = await mei.ask(MOVE);

    expect(observations(model.requests[1]).at(-1).error).toMatch(/did not type this line2/);
    expect(action.summary).toContain('Mei Lin\n5 Oak St\nDallas, TX 75201');
  });

  test('has a country that the order lacks only if the customer named it', async () => {
    const orders = [{ id: 'A-1057', customerId: 'c_17', status: 'processing' }];
    const { mei } = await shopWith([move({ country: 'MX' })], { orders });

    expect((await mei.ask(MOVE)).action.summary).toMatch(/75201$/);
    expect((await mei.ask(`${MOVE}, Mexico`)).action.summary).toMatch(/75201\nMX$/);
  });
});
