import fc from 'fast-check';
import { expect, test } from 'vitest';
import { optionsBeside } from '../../server/protocol/options.ts';
import { visibleOrder } from '../../tools/orders/access.ts';
import { orderSchema, salvageOrder } from '../../tools/orders/order.ts';
import { paymentMethodOf, withoutCardNumbers } from '../../tools/orders/payment-method.ts';
import { productSchema } from '../../tools/products/product.ts';
import { rawOrderOf } from '../../tools/shops/mapped.ts';
import { mappingSchema, OWN_SHAPE } from '../../tools/shops/mapping.ts';

const ORDER = { id: 'A-1', status: 'pending', email: 'mei@example.com', currency: 'USD', total: '49.00' };
const read = (fields) => orderSchema.parse({ ...ORDER, ...fields });

test.each([
  ['tax', 3.5, '3.50'],
  ['tax', 0.1 + 0.2, '0.30'],
  ['tax', 0.0825, undefined],
  ['tax', 350, undefined],
  ['tax', true, undefined],
  ['tax', [{ rate: 19 }], undefined],
  ['shippingCost', 'free', undefined],
  ['shippingCost', { amount: '6.95', currency: 'usd' }, '6.95'],
  ['shippingCost', { amount: '6.95', currency: 'EUR' }, undefined],
  ['discount', '-5', '5.00'],
  ['discount', { code: 'FIVE', amount: 5 }, '5.00'],
  ['discount', { type: 'percentage', amount: 10 }, undefined],
  ['discount', '10%', undefined],
  ['estimatedDelivery', '2026-09-18T23:30:00-07:00', '2026-09-18'],
  ['estimatedDelivery', new Date('2026-09-18'), '2026-09-18'],
  ['estimatedDelivery', { from: '2026-09-16', to: '2026-09-18' }, '2026-09-18'],
  ['estimatedDelivery', '2026-09-16 to 2026-09-18', undefined],
  ['estimatedDelivery', '3-5 days', undefined],
  ['estimatedDelivery', new Date(Number.NaN), undefined],
])('the %s %j is %j', (field, given, value) => {
  expect(read({ [field]: given })).toEqual({ ...ORDER, [field]: value });
});

test.each([
  ['Visa ending in 4242', 'Visa ending in 4242'],
  ['Visa 4242 4242 4242 4242', 'Visa •••• 4242'],
  ['visa4111111111111111, exp 12/27, cvv 123', 'visa •••• 1111'],
  ['4111 1111 1111 1111 123', undefined],
  ['Amex 3782-822463-10005', 'Amex •••• 0005'],
  ['银联 ６２１２３４５６７８９０１２３２', '银联 •••• 1232'],
  ['Visa 411111******1111', 'Visa •••• 1111'],
  ['Mastercard XXXX-XXXX-XXXX-4444', 'Mastercard •••• 4444'],
  ['PayPal (mei@example.com)', 'PayPal'],
  ['Przelewy24', 'Przelewy24'],
  ['Klarna Pay in 3', 'Klarna Pay in 3'],
  ['bank_transfer', 'bank transfer'],
  ['pm_1Nv0FGQ9RKHgCVdK', undefined],
  [{ type: 'card', card: { brand: 'Visa', last4: '4242', holder: 'Mei Lin' } }, 'Visa •••• 4242'],
  [{ number: '4111111111111111' }, '•••• 1111'],
  [2, undefined],
])('the payment method %j is %j, also when read again', (given, method) => {
  expect(read({ paymentMethod: given }).paymentMethod).toBe(method);
  expect(paymentMethodOf(method)).toBe(method);
});

test("no spelling of a card's number keeps more than four of its digits", () => {
  const words = fc.constantFrom('', 'Visa', 'Visa ', 'card no. ', '(', '卡号');
  const gap = fc.constantFrom('', ' ', '-', '.', '  ', ' - ', '_', '/', '\u00a0');
  fc.assert(
    fc.property(words, gap, fc.stringMatching(/^\d{16}$/), words, (before, between, digits, after) => {
      const method = paymentMethodOf(before + digits.match(/.{4}/g).join(between) + after) ?? '';
      expect(['', digits.slice(-4)]).toContain(method.replace(/\D/g, ''));
    }),
    { seed: 15, numRuns: 1_000 },
  );
});

test('a stored payment method is exported without its card number', () => {
  expect(withoutCardNumbers({ holder: 'Mei Lin', card: { number: 4111111111111111 } })).toEqual({
    holder: 'Mei Lin',
    card: { number: '•••• 1111' },
  });
});

test('a guest who only typed the email sees no payment method', () => {
  const order = read({ paymentMethod: 'PayPal' });

  expect(visibleOrder(order, { typedEmail: ORDER.email })).toEqual(ORDER);
  expect(visibleOrder(order, { customer: { email: ORDER.email } }).paymentMethod).toBe('PayPal');
});

test.each([
  [{ size: 42, _cost: '3.10', gift: { wrap: true } }, { size: '42' }],
  [[{ name: 'Size', value: 'M' }], { Size: 'M' }],
  [['M', 'Blue'], { option: 'M, Blue' }],
  ['M / Blue', { option: 'M / Blue' }],
  [[], undefined],
])('the options %j are %j', (given, options) => {
  expect(read({ items: [{ sku: 'A', options: given }] }).items).toEqual([{ sku: 'A', options }]);
});

test('no value of a detail harms the rest of an order, in the shape or by a mapping', () => {
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.date(), fc.constant({ toString: 1 })), (any) => {
      const details = { tax: any, discount: any, shippingCost: any, paymentMethod: any };
      const record = { ...ORDER, ...details, estimatedDelivery: any, items: [{ sku: 'A', options: any }] };

      for (const raw of [record, rawOrderOf(record, OWN_SHAPE, 'UTC')])
        expect(salvageOrder(raw)).toMatchObject({
          order: { ...ORDER, items: [{ sku: 'A' }] },
          unreadable: [],
        });
    }),
    { seed: 15, numRuns: 500 },
  );
});

test("a mapping reads details in the shop's units and time zone", () => {
  const mapping = mappingSchema.parse({
    id: 'id',
    tax: { path: 'vat', divideBy: 100 },
    estimatedDelivery: 'eta',
    paymentMethod: ['brand', 'digits'],
    items: { path: 'lines', sku: 'code', options: 'attributes' },
  });
  const eta = Date.parse('2026-09-19T01:00:00Z') / 1_000;
  const lines = [{ code: 'A', attributes: { size: 'M' } }];
  const record = { id: 1, vat: 350, eta, brand: 'Visa', digits: '4242', lines };

  expect(orderSchema.parse(rawOrderOf(record, mapping, 'America/Chicago'))).toMatchObject({
    tax: '3.50',
    estimatedDelivery: '2026-09-18',
    paymentMethod: 'Visa 4242',
    items: [{ options: { size: 'M' } }],
  });
});

test.each([
  ['Rain jacket', { size: 'M' }, 'M'],
  ['Rain jacket (M)', { size: 'M' }, ''],
  ['Hoodie - Blue, L', { color: 'Blue', size: 'L' }, ''],
  ['Bath foam', { size: 'M' }, 'M'],
])('beside %s, the options %j show as "%s"', (name, options, shown) => {
  expect(optionsBeside({ name, options })).toBe(shown);
});

const descriptionOf = (description) =>
  productSchema.parse({ id: 'p', name: 'Tent', variants: [], description }).description;

test.each([
  ['Fits <2 people.\nLight.', 'Fits <2 people.\nLight.'],
  ['<h2>Dry</h2><p>Poles &amp; <a href="/x">pegs</a>.</p><script>x()</script>', 'Dry\n\nPoles & pegs.'],
  ['<table><tr><th>Weight</th><td>2 kg</td></tr></table>', 'Weight 2 kg'],
  [{ en: 'A tent.' }, undefined],
])('the description %j is %j', (given, text) => {
  expect(descriptionOf(given)).toBe(text);
});

test('a long description ends with a whole sentence, and deep nesting costs no product', () => {
  expect(descriptionOf('It is dry, but not warm. '.repeat(10_000))).toBe(
    'It is dry, but not warm. '.repeat(80).trim(),
  );
  expect(descriptionOf(`<p>Dry.</p>${'<b>'.repeat(100_000)}`)).toBe('Dry.');
});
