import Big from 'big.js';
import { z } from 'zod';
import { keyOf } from '../../../tools/changes/items.ts';
import { decimalOf, sum } from '../../../tools/money.ts';
import type { Order } from '../../../tools/orders/order.ts';
import { isAvailable, type Product, variantOf } from '../../../tools/products/product.ts';
import { optional } from '../../../tools/tool.ts';
import { itemsIn, unfounded } from './evidence.ts';
import { few, pointer } from './fields.ts';
import { contentsOf, itemName } from './order-names.ts';
import { definePart, type Speaking } from './part.ts';
import { variantName } from './product.ts';

const MAX_NAMED = 5;

/** A customer may give a quantity up to this in words, in any language. A larger one they must have typed in digits. */
const MAX_IN_WORDS = 12;

/** An order, an item of one, or a variant. Every result names its operands, so no label can mislead. */
interface Operand {
  /** The same for one thing however it was named, and different for two lines of an order however alike. */
  key: string;
  name: string;
  /** The price of one. */
  amount?: string;
  currency?: string;
  quantity: number;
  /** The order, if the operand is a whole one. */
  order?: Order;
  /** The order, if the operand is one of its items. */
  holder?: Order;
  /** The product, if the operand is one of its variants. */
  product?: Product;
  isSoldOut?: boolean;
}

function operandsOf(named: string, { evidence, voice }: Speaking): Operand[] {
  const order = evidence.findOrder(named);
  if (order) {
    const { id, total: amount, currency } = order;
    return [
      {
        key: `order ${id}`,
        name: voice.say('theOrder', { order: id }),
        amount,
        currency,
        quantity: 1,
        order,
      },
    ];
  }

  const product = evidence.findProduct(named);
  if (product) {
    const variant = variantOf(product, named);
    return (variant ? [variant] : product.variants).map((one) => ({
      key: `variant ${product.id} ${one.sku}`,
      name: voice.say('theProduct', { item: variantName(product, one, voice) }),
      amount: one.price,
      currency: product.currency,
      quantity: 1,
      product,
      isSoldOut: !isAvailable(one),
    }));
  }

  // An order's number may hold a slash too.
  const cuts = [...named.matchAll(/\//g)].map(({ index }) => index);
  const cut = cuts.find((at) => evidence.findOrder(named.slice(0, at)));
  if (cut === undefined)
    return unfounded(`"${named}" is no order, "order/SKU", product or SKU of this turn's results.`);

  const holder = evidence.order(named.slice(0, cut));
  const sku = named.slice(cut + 1);
  return itemsIn(holder, sku === '*' ? [] : [sku]).map((item, index, all) => ({
    key: `item ${holder.id} ${keyOf(item)} ${all.slice(0, index).filter((one) => keyOf(one) === keyOf(item)).length}`,
    holder,
    name: voice.say('yourItem', { item: itemName(item, voice) }),
    amount: item.price,
    currency: holder.currency,
    quantity: item.quantity ?? 1,
  }));
}

type Priced = Operand & { amount: string };

function priced(operands: Operand[]): Priced[] {
  if (new Set(operands.map(({ currency }) => currency)).size > 1)
    unfounded('These are in different currencies.');
  return operands.map(({ amount, ...rest }) => ({
    ...rest,
    amount: amount ?? unfounded(`${rest.name} has no amount on record.`),
  }));
}

function listOf(operands: Operand[], { voice }: Speaking): string {
  const ids = operands.flatMap(({ order }) => order?.id ?? []);
  if (ids.length > 1 && ids.length === operands.length)
    return voice.say('theOrders', { orders: voice.list(ids) });
  return voice.list(
    operands.map(({ name, quantity }) =>
      quantity === 1 ? name : voice.say('times', { item: name, quantity }),
    ),
  );
}

/** What refunds take off a sum of orders. A figure is given only if every one of them is on record. */
function refundsIn(operands: Priced[], total: string, { voice }: Speaking): string {
  const orders = operands.flatMap(({ order }) => order ?? []);
  const amounts = orders.flatMap(({ refunds = [] }) => refunds.map(({ amount }) => amount));
  const lacksOne = orders.some(
    ({ status, refunds }) => ['cancelled', 'refunded'].includes(status) && !refunds?.length,
  );
  if (lacksOne || amounts.includes(undefined)) return voice.say('beforeRefunds');
  if (amounts.length === 0) return '';

  const refunded = sum(amounts.map((amount) => Big(amount ?? 0).abs()));
  const money = (amount: Big) => voice.money(decimalOf(amount), operands[0]?.currency);
  return voice.say('afterRefunds', { refunded: money(refunded), amount: money(Big(total).minus(refunded)) });
}

function total(operands: Priced[], speaking: Speaking): string[] {
  const { voice } = speaking;
  const amount = decimalOf(sum(operands.map((one) => Big(one.amount).times(one.quantity))));
  const soldOut = operands.filter(({ isSoldOut }) => isSoldOut);
  return [
    voice.say('sumOf', {
      things: listOf(operands, speaking),
      amount: voice.money(amount, operands[0]?.currency),
    }),
    refundsIn(operands, amount, speaking),
    soldOut.length > 0
      ? voice.say('someSoldOut', { things: voice.list(soldOut.map(({ name }) => name)) })
      : '',
  ];
}

function difference([first, second, third]: Priced[], { voice }: Speaking): string[] {
  if (!first || !second || third)
    return unfounded('A difference needs exactly two amounts. Name SKUs, not products.');
  const money = (amount: string) => voice.money(amount, first.currency);
  const [low, high] = Big(first.amount).lte(second.amount) ? [first, second] : [second, first];
  const gap = Big(high.amount).minus(low.amount);
  const values = { cheaper: low.name, dearer: high.name, low: money(low.amount), high: money(high.amount) };
  return [voice.say(gap.eq(0) ? 'noDifference' : 'difference', { ...values, amount: money(decimalOf(gap)) })];
}

function extreme(all: Priced[], isCheapest: boolean, speaking: Speaking): string[] {
  const { voice } = speaking;
  const ranked = all
    .filter(({ isSoldOut }) => !isSoldOut)
    .sort((left, right) => Big(left.amount).cmp(right.amount) * (isCheapest ? 1 : -1));
  const [best] = ranked;
  if (!best)
    return [
      voice.say('someSoldOut', { things: voice.list(all.slice(0, MAX_NAMED).map(({ name }) => name)) }),
    ];

  const { product } = best;
  const isWholeRange =
    all.every((one) => one.product?.id === product?.id) && all.length === product?.variants.length;
  const nameOf = ({ name, order }: Operand) => {
    const detail = contentsOf(order?.items ?? [], voice);
    return detail ? voice.say('withDetail', { name, detail }) : name;
  };
  const winners = ranked.filter(({ amount }) => Big(amount).eq(best.amount));
  return [
    voice.say(isCheapest ? 'cheapest' : 'dearest', {
      isWholeRange,
      product: product?.name,
      things:
        ranked.length <= MAX_NAMED
          ? listOf(
              ranked.map((one) => ({ ...one, quantity: 1 })),
              speaking,
            )
          : undefined,
      count: ranked.length,
      inStock: product !== undefined,
      winners: voice.list(winners.slice(0, MAX_NAMED).map(nameOf)),
      ties: winners.length,
      amount: voice.money(best.amount, best.currency),
    }),
  ];
}

function count(operands: Operand[], speaking: Speaking): string[] {
  const { voice } = speaking;
  const [{ product } = {}] = operands;
  if (product && operands.every((one) => one.product === product)) {
    const inStock = operands.filter(({ isSoldOut }) => !isSoldOut).length;
    const isWholeRange = operands.length === product.variants.length;
    return [
      voice.say('countOfOptions', { product: product.name, count: operands.length, inStock, isWholeRange }),
    ];
  }
  const units = operands.reduce((all, { quantity }) => all + quantity, 0);
  return [voice.say('countOf', { count: units, things: listOf(operands, speaking) })];
}

export const computePart = definePart({
  schema: z
    .object({
      type: z.literal('compute'),
      op: z.enum(['sum', 'difference', 'count', 'cheapest', 'dearest']),
      of: few(pointer)
        .min(1)
        .describe('Each an order id, "orderId/SKU", "orderId/*", a product id or a variant SKU'),
      quantity: optional(z.coerce.number().int().positive().max(10_000)).describe(
        'For a sum: how many of one variant',
      ),
    })
    .describe('Arithmetic on totals and prices, done by code.'),

  say({ op, of, quantity }, speaking) {
    const found = [...new Set(of)].flatMap((named) => operandsOf(named, speaking));
    const operands = [...new Map(found.map((one) => [one.key, one])).values()];
    const [first] = operands;
    if (!first) return unfounded('There is nothing to compute with.');
    const wholeOrders = new Set(operands.flatMap(({ order }) => order?.id ?? []));
    if (
      (op === 'sum' || op === 'count') &&
      operands.some(({ holder }) => holder && wholeOrders.has(holder.id))
    )
      unfounded('That would count an item twice, by itself and in its order.');
    if (op === 'sum' && quantity && operands.length === 1 && !first.order) {
      if (quantity > MAX_IN_WORDS && !speaking.turn.ownWords.find(String(quantity)))
        unfounded(`The customer did not type the quantity ${quantity}.`);
      first.quantity = quantity;
    }

    if (op === 'count') return count(operands, speaking);
    if (op === 'sum') return total(priced(operands), speaking);
    if (op === 'difference') return difference(priced(operands), speaking);
    return extreme(priced(operands), op === 'cheapest', speaking);
  },
});
