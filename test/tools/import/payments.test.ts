import { expect, test } from 'vitest';
import { scratchFile } from '../../support/scratch.ts';
import { readCsv, readFile } from './read.ts';

const paymentOf = ({ paid, isPaidUnknown }) => paid ?? (isPaidUnknown ? 'unknown' : 'not spoken of');

test.each([
  [
    "Shopify's financial status",
    'Name,Financial Status,Total,Refunded Amount,Outstanding Balance',
    {
      'paid,50.00,0.00,0.00': '50.00',
      'pending,50.00,0.00,50.00': '0.00',
      'authorized,50.00,0.00,0.00': '0.00',
      'partially_paid,50.00,0.00,30.00': '20.00',
      'partially_paid,50.00,,': 'unknown',
      'partially_refunded,50.00,10.00,0.00': '50.00',
      'partially_refunded,50.00,,': 'unknown',
      ',50.00,,': 'unknown',
    },
  ],
  [
    "WooCommerce's date of payment",
    'order_id,status,order_total,order_currency,paid_date',
    {
      'processing,50.00,USD,2026-09-15 08:30': '50.00',
      'processing,50.00,USD,': 'unknown',
      'failed,50.00,USD,': '0.00',
      'on-hold,50.00,USD,': '0.00',
    },
  ],
  [
    'a column of amounts or words',
    'Order,Total,Paid',
    {
      '50.00,20.00': '20.00',
      '50.00,yes': '50.00',
      '50.00,no': '0.00',
      '50.00,1': 'unknown',
      '50.00,': 'unknown',
    },
  ],
  [
    'a payment status in Chinese',
    '订单号,订单金额,支付状态',
    { '50.00,已支付': '50.00', '50.00,未支付': '0.00' },
  ],
  ['a status alone', 'Order,Total,Status', { '50.00,unpaid': '0.00', '50.00,pending': 'not spoken of' }],
])('what was paid is read from %s', async (_title, header, rows) => {
  const { orders } = await readCsv([
    header,
    ...Object.keys(rows).map((row, index) => `${100 + index},${row}`),
  ]);

  expect(orders.map(paymentOf)).toEqual(Object.values(rows));
});

test('rows that disagree on the payment leave it unknown, and keep the order', async () => {
  const { orders } = await readCsv(['Order,Item,Amount paid', '100,Mug,5.00', '100,Cap,7.00']);

  expect(orders.map(paymentOf)).toEqual(['unknown']);
});

test('saved replies say what was paid, and what their shop will not know', async () => {
  const woo = { total: '50.00', order_key: 'k' };
  const line = { name: 'Jacket', quantity: 1, price: '50.00' };
  const records = [
    { ...woo, id: 1, status: 'completed', date_paid_gmt: '2026-09-15T08:30:00' },
    { ...woo, id: 2, status: 'on-hold', date_paid_gmt: null },
    { name: '#3', financial_status: 'pending', total_price: '50.00' },
    {
      ...{ name: '#4', financial_status: 'paid', total_price: '100.00', current_total_price: '50.00' },
      line_items: [0, 1].map((current_quantity) => ({ ...line, current_quantity })),
    },
    { id: '5', status: 'pending', total: '50.00', paid: true },
  ];

  const { orders } = await readFile(scratchFile('orders.json', JSON.stringify(records)));

  expect(orders).toMatchObject([
    { paid: '50.00', isUntracked: true },
    { paid: '0.00', status: 'pending' },
    { paid: '0.00' },
    { paid: '50.00', items: [line] },
    { paid: '50.00' },
  ]);
});
