import { expect, test } from 'vitest';
import { createFormat } from '../../web/messaging/format.ts';

test.for([
  { amount: '299', currency: 'USD', shown: '$299.00' },
  { amount: '9007199254740993.01', currency: 'USD', shown: '$9,007,199,254,740,993.01' },
  { amount: '0.125', currency: 'USD', shown: '$0.125' },
  { amount: '1200.00', currency: 'JPY', shown: '¥1,200' },
  { amount: '12.50', currency: undefined, shown: '12.50' },
])('writes $amount in $currency as $shown', ({ amount, currency, shown }) => {
  expect(createFormat('en-US').money(amount, currency)).toBe(shown);
});

test('reads a locale with an underscore, and falls back on one that is no locale', () => {
  expect(createFormat('en_GB').locale).toBe('en-GB');
  expect(createFormat('not a locale').locale).toBe(new Intl.DateTimeFormat().resolvedOptions().locale);
});
