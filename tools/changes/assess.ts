/** The one place that checks a change request against the shop's rules: when proposed, and again when written. */
import { decimalOf } from '../money.ts';
import type { Edit } from '../orders/edit.ts';
import type { ChangeKind, Order } from '../orders/order.ts';
import { type Product, variantOf } from '../products/product.ts';
import { addressFor } from './address.ts';
import { cancellationAmounts, priceDifference, replacementAmounts, returnAmounts } from './amounts.ts';
import {
  type Change,
  type ChangeRequest,
  forbidden,
  forStaff,
  incomplete,
  Objected,
  type Objection,
  sendsBack,
} from './change.ts';
import { contentsOf, linesOf, pick, withVariants } from './items.ts';
import { daysBetween, needsUntrackedDelivery, type Rules, windowOf } from './rules.ts';
import { statusWaiver, type Waiver } from './waivers.ts';

export interface Circumstances {
  rules: Rules;
  /** The products of the order's items. Only a swap and an exchange need them. */
  products: Product[];
  /** When the customer asked, so that an outage or a slow approval does not use up their window. */
  askedAt: string;
  /** The shop's time zone, in which a window's days are counted. */
  timeZone: string;
  /** Present when staff make the change, with the rules that an admin has set aside for it. */
  staff?: { waived: Waiver[] };
}

interface Worked {
  terms: Omit<Change, 'kind' | 'orderId' | 'currency'>;
  edit: Edit;
}

export const needsProducts = (kind: ChangeKind) => kind === 'swap_items' || kind === 'exchange_items';

/** How far an order that is collected in person has come. Its status calls that shipped or delivered. */
function pickupOf({ status, isPartlyShipped, shipments = [] }: Order) {
  const isSent = (status === 'shipped' || status === 'delivered') && !isPartlyShipped && shipments.length > 0;
  const pickup = (['ready_for_pickup', 'collected'] as const).find((state) =>
    shipments.every((parcel) => parcel.state === state),
  );
  return isSent && pickup ? { pickup } : {};
}

function checkRules(
  kind: ChangeKind,
  order: Order,
  { rules, askedAt, timeZone, staff }: Circumstances,
): void {
  const { status, deliveredAt, untrackedSince, changes = [] } = order;
  const rule = rules[kind];
  if (!rule.enabled && !staff) throw forStaff('The settings leave this kind of change to staff.');

  const unlessWaived = (waiver: Waiver | undefined, { objection }: Objected) => {
    if (!(waiver && staff?.waived.includes(waiver))) throw new Objected(objection, staff && waiver);
  };

  const days = windowOf(kind, rules);
  const isWithinWindow = (since: string) =>
    days === undefined || daysBetween(since, askedAt, timeZone) <= days;
  // A parcel does not arrive before it is sent, so a window that is open from that day is open.
  const isSurelyInTime = untrackedSince !== undefined && isWithinWindow(untrackedSince);
  const isUnconfirmed = needsUntrackedDelivery(kind, order, rules);
  if (isUnconfirmed && !isSurelyInTime)
    unlessWaived(
      'window',
      forStaff('It has shipped, and the shop does not record whether or when it was delivered.'),
    );
  if (!isUnconfirmed && !rule.statuses.includes(status))
    unlessWaived(
      statusWaiver(kind, status),
      status === 'unknown'
        ? forStaff("The order's status is not on record.")
        : forbidden({ code: 'status', status, ...pickupOf(order) }),
    );
  if (order.isWithWarehouse && !sendsBack(kind))
    throw forStaff('A warehouse has been told to send it, and would not learn of the change.');

  const read =
    kind === 'change_address'
      ? ['shippingAddress', 'changes']
      : ['total', 'currency', 'refunds', 'items', 'changes'];
  const unreadable = order.unreadable?.find((field) => read.includes(field));
  if (unreadable) throw forStaff(`The order's field "${unreadable}" cannot be read.`);

  const had = (earlier: ChangeKind) => changes.some((mark) => mark.kind === earlier);
  if (had('cancel_order')) throw forStaff(`The customer cancelled it before, yet its status is ${status}.`);
  if (rules.swap_items.isFinal && had('swap_items') && !sendsBack(kind))
    unlessWaived('final_swap', forbidden({ code: 'swapped_before' }));

  if (days === undefined || isSurelyInTime) return;
  if (!deliveredAt)
    unlessWaived(
      'window',
      forStaff('The order has no delivery date, so the return window cannot be checked.'),
    );
  else if (!isWithinWindow(deliveredAt))
    unlessWaived('window', forbidden({ code: 'window', days, deliveredAt }));
}

function acceptedReason(given: string | undefined, reasons: string[]): string | undefined {
  if (reasons.length === 0) return given;
  const reason = reasons.find((accepted) => accepted.toLowerCase() === given?.toLowerCase());
  if (!reason) throw incomplete({ code: 'needs_reason', reasons });
  return reason;
}

function workOut(
  { kind, reason, address = {}, items: wanted = [] }: ChangeRequest,
  order: Order,
  { rules, products }: Circumstances,
): Worked {
  if (kind === 'cancel_order') {
    const terms = {
      items: contentsOf(order),
      ...cancellationAmounts(order),
      reason: acceptedReason(reason, rules.cancel_order.reasons),
    };
    return { terms, edit: { status: 'cancelled' } };
  }
  if (kind === 'change_address') {
    const terms = { address: addressFor(address, order.shippingAddress) };
    return { terms, edit: terms };
  }

  const lines = linesOf(order);
  const before = lines.map(({ left }) => left);
  const picked = pick(wanted, lines);
  if (kind === 'return_items') {
    const items = picked.map(({ newSku: _unused, ...item }) => item);
    return { terms: { items, reason, ...returnAmounts(items, order) }, edit: { status: 'return_requested' } };
  }

  const items = withVariants(picked, order, products);
  const terms = { items, reason, ...replacementAmounts(items, order) };
  if (kind === 'exchange_items') return { terms, edit: { status: 'exchange_requested' } };

  const taken = lines.map(({ left }, index) => (before[index] ?? 0) - left);
  const added = items.flatMap(({ to, quantity }) => {
    if (!to) return [];
    const options = products.map((product) => variantOf(product, to.sku)).find(Boolean)?.options;
    // The name has the variant too, for the shop's systems and the cards that show nothing else.
    return {
      sku: to.sku,
      name: `${to.name} (${to.label})`,
      ...(options && { options }),
      quantity,
      price: to.price,
    };
  });
  const total = order.total && decimalOf(priceDifference(items, order).plus(order.total));
  return { terms, edit: { items: { taken, added }, total } };
}

/** Works out the change and the edit for a request, or the objection to it. It is pure, so a repeat gives the same. */
export function assess(
  request: ChangeRequest,
  order: Order,
  circumstances: Circumstances,
): { change: Change; edit: Edit } | { objection: Objection; waiver?: Waiver } {
  try {
    checkRules(request.kind, order, circumstances);
    const { terms, edit } = workOut(request, order, circumstances);
    // As it will come back from storage, without the fields that are undefined, so that the two compare.
    const change = JSON.parse(
      JSON.stringify({ kind: request.kind, orderId: order.id, currency: order.currency, ...terms }),
    );
    return { change, edit };
  } catch (error) {
    if (!(error instanceof Objected)) throw error;
    const { objection, waiver } = error;
    return { objection, ...(waiver && { waiver }) };
  }
}
