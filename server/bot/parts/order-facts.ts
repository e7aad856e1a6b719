/** The sentences for each field of an order. A field that is not on record says so. */
import { dayOf } from '../../../tools/calendar.ts';
import { visibleOrder } from '../../../tools/orders/access.ts';
import type { Item, Order } from '../../../tools/orders/order.ts';
import { tracksPayment } from '../../../tools/orders/payment.ts';
import type { SentenceName } from '../../language/packs/sentences.ts';
import { countedName } from './order-names.ts';
import type { Speaking } from './part.ts';
import type { Said } from './said.ts';

const MAX_ITEMS_IN_A_SENTENCE = 3;

export const ORDER_FIELDS = [
  'status',
  'arrival',
  'tracking',
  'items',
  'item_prices',
  'total',
  'paid',
  'shipping_cost',
  'discount',
  'tax',
  'payment_method',
  'address',
  'placed',
  'refunds',
] as const;

export type OrderField = (typeof ORDER_FIELDS)[number];

type Sentences = (Said | string | false | undefined)[];

interface Asked extends Speaking {
  order: Order;
  /** The items that the question is about. */
  items: Item[];
  fields: OrderField[];
  /** The order as the next sentence should call it; undefined for "it". */
  named(): string | undefined;
}

const isUnshipped = ({ status, shipments = [] }: Order) =>
  ['pending', 'processing', 'on_hold'].includes(status) && shipments.length === 0;

/** Whether the asker has shown the order to be theirs. A guest who only typed its email has not. */
export const isOwnOrder = (order: Order, { turn }: Speaking) =>
  visibleOrder(order, { customer: turn.asker.customer }) !== undefined;

function notOnRecord(field: Extract<SentenceName, `field${string}`>, { voice, named }: Asked): Sentences {
  return [{ text: voice.say('notOnRecord', { field: voice.say(field), order: named() }), needsPerson: true }];
}

/** Status, arrival and tracking, told together because each one explains the others. */
function whereabouts(asked: Asked): Sentences {
  const { order, items, fields, voice, names, turn } = asked;
  const { status, deliveredAt, estimatedDelivery, shipments = [] } = order;
  const name = names.full(order, items);
  const opening =
    status === 'delivered' && deliveredAt
      ? voice.say('deliveredOn', { order: name, day: voice.day(deliveredAt) })
      : voice.status({ id: name, status });

  const isComing = status === 'shipped' || ['pending', 'processing', 'on_hold'].includes(status);
  const due = isComing ? estimatedDelivery : undefined;
  const isOverdue = due !== undefined && due < dayOf(Date.now(), turn.asker.timeZone);
  const parcels = fields.includes('tracking') ? shipments.flatMap((one) => voice.parcel(one)) : [];
  const lacksDate = fields.includes('arrival') && isComing && !due;
  const lacksTracking = fields.includes('tracking') && isComing && parcels.length === 0;
  const lacks = { lacksDate, lacksTracking, isTracked: parcels.length > 0 };

  return [
    opening,
    status !== 'delivered' &&
      fields.includes('arrival') &&
      deliveredAt &&
      voice.say('deliveredOn', { order: undefined, day: voice.day(deliveredAt) }),
    due && {
      text: voice.say(isOverdue ? 'wasDue' : 'isDue', { day: voice.day(due, 'UTC') }),
      needsPerson: isOverdue,
    },
    ...parcels,
    (lacksDate || lacksTracking) &&
      (isUnshipped(order)
        ? voice.say('notShippedYet', lacks)
        : { text: voice.say('shippedWithout', lacks), needsPerson: shipments.length === 0 }),
    (status === 'on_hold' || status === 'unknown') && { text: '', needsPerson: true },
    ...(fields.includes('status') && !fields.includes('refunds') ? voice.refundsOwed(order) : []),
  ];
}

function contents(asked: Asked): Sentences {
  const { order, items, fields, voice, names } = asked;
  if (items.length === 0) return notOnRecord('fieldItems', asked);

  const hasPrices = fields.includes('item_prices');
  const lines = items.map((item) => {
    const [name, price] = [countedName(item, voice), voice.money(item.price, order.currency)];
    return hasPrices && price
      ? voice.say('itemAtPrice', { item: name, price, quantity: item.quantity ?? 1 })
      : name;
  });
  const values = { order: names.short(order, []), isAll: items.length === order.items?.length };

  return [
    lines.length > MAX_ITEMS_IN_A_SENTENCE
      ? voice.bullets(voice.say('orderHasList', values), lines)
      : voice.say('orderHas', { ...values, items: voice.list(lines) }),
    ...(hasPrices && items.some(({ price }) => !price) ? notOnRecord('fieldPrices', asked) : []),
  ];
}

const AMOUNTS = {
  total: ['total', 'orderTotal', 'fieldTotal'],
  paid: ['paid', 'orderPaid', 'fieldPaid'],
  shipping_cost: ['shippingCost', 'orderShippingCost', 'fieldShippingCost'],
  discount: ['discount', 'orderDiscount', 'fieldDiscount'],
  tax: ['tax', 'orderTax', 'fieldTax'],
} as const;

function amount(field: keyof typeof AMOUNTS, asked: Asked): Sentences {
  const { order, voice, named } = asked;
  const [property, sentence, label] = AMOUNTS[field];
  const value = order[property];
  if (value === undefined) return notOnRecord(label, asked);
  return [
    voice.say(sentence, {
      order: named(),
      amount: voice.money(value, order.currency),
      isZero: Number(value) === 0,
    }),
  ];
}

/** The refunds that an order records or owes. An order does not show whether money has reached a bank. */
function refunds({ order, voice, names, fields }: Asked): Sentences {
  const { status, currency } = order;
  const recorded = (order.refunds ?? []).map(({ amount, at }) =>
    voice.say('refund', {
      order: names.short(order),
      amount: voice.money(amount, currency),
      day: voice.day(at),
    }),
  );
  const owed = voice.refundsOwed(order);
  if (recorded.length + owed.length > 0) return [...recorded, ...owed];

  const isExpected = status === 'cancelled' || status === 'return_requested';
  return [
    !fields.includes('status') && voice.status({ id: names.full(order), status }),
    status !== 'refunded' && {
      text: voice.say('noRefundOn', { order: names.short(order) }),
      needsPerson: isExpected,
    },
  ];
}

function sentencesOf(field: OrderField, asked: Asked): Sentences {
  const { order, voice, named } = asked;
  const isPrivate = field === 'address' || field === 'payment_method';
  if (isPrivate && !isOwnOrder(order, asked)) return [voice.say('signInToSee', { order: order.id })];

  switch (field) {
    case 'status':
    case 'arrival':
    case 'tracking':
      return whereabouts(asked);
    case 'items':
    case 'item_prices':
      return contents(asked);
    case 'refunds':
      return refunds(asked);
    case 'placed':
      if (!order.placedAt) return notOnRecord('fieldPlaced', asked);
      return [voice.say('placedOn', { order: named(), day: voice.day(order.placedAt) })];
    case 'payment_method':
      if (!order.paymentMethod) return notOnRecord('fieldPaymentMethod', asked);
      return [voice.say('paidWith', { order: named(), method: order.paymentMethod })];
    case 'address': {
      const address = voice.addressLines(order.shippingAddress).join(', ');
      return address
        ? [voice.say('addressedTo', { order: named(), address })]
        : notOnRecord('fieldAddress', asked);
    }
    default:
      return amount(field, asked);
  }
}

/** Fields that one set of sentences tells together, by the field that stands for them. */
const TOLD_WITH: Partial<Record<OrderField, OrderField>> = {
  arrival: 'status',
  tracking: 'status',
  item_prices: 'items',
};

export function orderFacts(order: Order, items: Item[], fields: OrderField[], speaking: Speaking): Sentences {
  // An order's amounts are for all of it, so it is not named after only some of its items.
  const asked = { ...speaking, order, items, fields, named: () => speaking.names.short(order) };
  // Where a shop records no payments, the total is all that is known of them.
  const leadOf = (field: OrderField) =>
    field === 'paid' && !tracksPayment(order) ? 'total' : (TOLD_WITH[field] ?? field);
  return [...new Set(fields.map(leadOf))].flatMap((field) => sentencesOf(field, asked));
}
