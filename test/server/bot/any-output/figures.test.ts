/** What `compute` says, against arithmetic in whole cents on random orders. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MEI } from '../../../support/customer.ts';
import { calls, courtesy, replies, replyCall } from '../../../support/model.ts';
import { shopWith } from '../../../support/scripted-shop.ts';

const SEED = Number(process.env.SEED ?? 15);

const decimal = (cents) => `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}`;
const centsIn = (text) =>
  [...text.matchAll(/\$([\d,]+)\.(\d\d)/g)].map(([, whole, part]) =>
    Number(whole.replaceAll(',', '') + part),
  );
const total = (numbers) => numbers.reduce((all, one) => all + one, 0);

// Few SKUs and some round prices, so that lines repeat and amounts tie.
const line = fc.record({
  sku: fc.constantFrom('K-X', 'K-Y', 'K-Z'),
  cents: fc.oneof(fc.constantFrom(10, 20, 1_999), fc.integer({ min: 1, max: 999_999 })),
  quantity: fc.integer({ min: 1, max: 9 }),
});

const ORDERS = fc
  .sample(fc.array(line, { minLength: 1, maxLength: 4 }), { seed: SEED, numRuns: 4 })
  .map((lines, index) => ({
    id: `T-${'ABCD'[index]}`,
    lines,
    cents: total(lines.map(({ cents, quantity }) => cents * quantity)) + 695,
  }));

/** Every way to name something, with the orders or lines that it stands for. */
const POINTERS = ORDERS.flatMap((order) => [
  ...[order.id, order.id.toLowerCase(), `#${order.id}`].map((name) => ({ name, things: [order] })),
  { name: `${order.id}/*`, things: order.lines },
  ...order.lines.flatMap(({ sku }) =>
    [sku, sku.toLowerCase()].map((spelt) => ({
      name: `${order.id}/${spelt}`,
      things: order.lines.filter((one) => one.sku === sku),
    })),
  ),
]);

/** The figures that the reply must give, in any order; undefined if the part must be refused. */
function figuresOf(op, things) {
  const prices = things.map(({ cents }) => cents);
  const isDoubled = things.some(({ lines = [] }) => lines.some((one) => things.includes(one)));
  if (op === 'cheapest') return [Math.min(...prices)];
  if (op === 'dearest') return [Math.max(...prices)];
  if (op === 'difference') {
    const [first, second] = prices;
    if (prices.length !== 2) return undefined;
    return first === second ? [first] : [Math.abs(first - second), first, second];
  }
  return isDoubled
    ? undefined
    : [total(things.map(({ cents, quantity = 1 }) => quantity * (op === 'sum' ? cents : 1)))];
}

test(`sums, differences, counts and extremes are right, and count each thing once (seed ${SEED})`, async () => {
  const orders = ORDERS.map(({ id, lines, cents }) => ({
    id,
    customerId: MEI.sub,
    status: 'shipped',
    currency: 'USD',
    total: decimal(cents),
    items: lines.map(({ sku, cents: price, quantity }) => ({
      sku,
      name: 'Lamp',
      price: decimal(price),
      quantity,
    })),
  }));
  const { model, mei } = await shopWith([], { orders, env: { HOLDLINE_RATE_LIMITS: 'off' } });
  const ops = fc.constantFrom('sum', 'sum', 'difference', 'count', 'cheapest', 'dearest');

  const property = fc.asyncProperty(
    ops,
    fc.array(fc.constantFrom(...POINTERS), { minLength: 1, maxLength: 4 }),
    async (op, named) => {
      const part = { type: 'compute', op, of: named.map(({ name }) => name) };
      model.script(calls(['list_orders'], replyCall(part)), replies(courtesy('sorry')));

      const { text } = await mei.ask('hm');

      const figures = op === 'count' ? (text.match(/\d+/)?.map(Number) ?? []) : centsIn(text);
      const expected = figuresOf(op, [...new Set(named.flatMap(({ things }) => things))]) ?? [];
      expect(figures.sort(), text).toEqual(expected.sort());
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 80 });
});
