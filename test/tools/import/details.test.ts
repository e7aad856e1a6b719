import { expect, test } from 'vitest';
import { readCsv, readJson } from './read.ts';

const FEES = { shippingCost: '6.95', discount: '5.00', tax: '3.50' };

test.each([
  ['Name,Financial Status,Total,Shipping,Taxes,Discount Amount,Payment Method'],
  ['order_id,order_currency,order_total,shipping_total,tax_total,discount_total,payment_method_title'],
  [
    'Order Number,Currency,Order Total Amount,Order Shipping Amount,Order Total Tax Amount,Cart Discount Amount,Payment Method Title',
  ],
  ['订单号,币种,订单金额,运费,税额,优惠金额,支付方式'],
])('reads the fees and the payment method under %s', async (header) => {
  const { orders } = await readCsv([header, '1001,,49.00,6.95,3.50,5.00,Visa 4111111111111111']);

  expect(orders).toMatchObject([{ ...FEES, paymentMethod: 'Visa •••• 1111' }]);
});

test("reads Shopify's and WooCommerce's saved replies", async () => {
  const shopify = {
    ...{ name: '#1', financial_status: 'paid', total_price: '49.00', total_tax: '3.50' },
    ...{ total_discounts: '5.00', payment_gateway_names: ['PayPal'] },
    total_shipping_price_set: { shop_money: { amount: '6.95' } },
  };
  const meta_data = [
    { key: 'pa_size', value: 'm', display_key: 'Size', display_value: 'M' },
    { key: '_reduced_stock', value: '1', display_key: 'Stock', display_value: '1' },
    { key: 'plugin', value: {}, display_key: 'plugin', display_value: {} },
  ];
  const woo = {
    ...{ id: 2, status: 'processing', total: '49.00', total_tax: '3.50', shipping_total: '6.95' },
    ...{ discount_total: '5.00', payment_method_title: 'PayPal' },
    line_items: [{ name: 'Jacket', quantity: 1, meta_data }],
  };

  const { orders } = await readJson([shopify, woo]);

  expect(orders).toMatchObject(Array(2).fill({ ...FEES, paymentMethod: 'PayPal' }));
  expect(orders[1].items).toEqual([{ name: 'Jacket', quantity: 1, options: { Size: 'M' } }]);
});

test('JSON with these names in other forms is imported, and what was dropped is named', async () => {
  const items = [{ sku: 'A', options: [{ name: 'size', value: 'M' }] }];
  const order = { id: 'A-1', status: 'pending', tax: 3.5, discount: { percent: 10 }, items };

  const { orders, findings } = await readJson([{ ...order, estimatedDelivery: '2026-09-18T20:00:00-05:00' }]);

  expect(orders).toEqual([
    {
      id: 'A-1',
      status: 'pending',
      tax: '3.50',
      estimatedDelivery: '2026-09-18',
      items: [{ sku: 'A', options: { size: 'M' } }],
    },
  ]);
  expect([...findings.unused]).toEqual(['discount']);
});

test('a detail that JSON gives in an unreadable form is warned of, with the form that is needed', async () => {
  const { orders, warnings } = await readJson([
    { id: 'A-1', status: 'pending', estimatedDelivery: '18/09/2026', tax: null },
  ]);

  expect(orders).toEqual([{ id: 'A-1', status: 'pending' }]);
  expect(warnings).toEqual([
    expect.stringMatching(/estimatedDelivery was left out, as it is not an ISO date.*: "18\/09\/2026"/),
  ]);
});

test.each([
  ['words', 'Shipping cost', ['A-1,Tent,free'], /Shipping cost was left out, as it cannot be read/],
  ['a day with two readings', 'Expected delivery', ['A-1,Tent,03/04/2026'], /cannot be read/],
  ['a number with two readings', 'Tax amount', ['A-1,Tent,1.250'], /cannot be read/],
  ["each line's own amount", 'Tax amount', ['A-1,Tent,2.00', 'A-1,Peg,0.50'], /rows differ/],
  ['a doubled title', 'Tax amount,Tax amount', ['A-1,Tent,2.00,3.00'], /^$/],
  ['a bare title, which may be a rate', 'Tax', ['A-1,Tent,20'], /^$/],
])('a detail with %s is left out, and the order is imported', async (_title, title, rows, warning) => {
  const { orders, skipped, warnings } = await readCsv([`Order,Item,${title}`, ...rows]);

  expect([Object.keys(orders[0]), skipped]).toEqual([['id', 'status', 'items'], []]);
  expect(warnings.join()).toMatch(warning);
});

test('a detail neither makes a subtotal an order, nor parts an item from the order above it', async () => {
  const { orders, skipped } = await readCsv([
    'Order,Status,Item,Total,Shipping cost',
    'A-1,shipped,Tent,49.00,6.95',
    ',,Peg,,6.95',
    'December,,,49.00,6.95',
  ]);

  expect(orders).toMatchObject([{ shippingCost: '6.95', items: [{ name: 'Tent' }, { name: 'Peg' }] }]);
  expect(skipped).toMatchObject([{ row: 4 }]);
});

test('a mapping names the columns of options and of the expected day', async () => {
  const mapping = { estimatedDelivery: 'Ankunft', items: { options: 'Variante' } };

  const { orders } = await readCsv(['Order,Item,Variante,Ankunft', 'A-1,Jacke,M,22.04.2026 23:00'], {
    mapping,
    timeZone: 'America/Chicago',
  });

  expect(orders).toMatchObject([{ estimatedDelivery: '2026-04-22', items: [{ options: { option: 'M' } }] }]);
});
