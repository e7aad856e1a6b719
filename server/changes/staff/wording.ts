/** Why staff cannot make a change, in the console's language. */
import type { Objection } from '../../../tools/changes/change.ts';
import type { Waiver } from '../../../tools/changes/waivers.ts';
import type { ChangeKind } from '../../../tools/orders/order.ts';

const PARTS = { line1: 'street', city: 'city', region: 'region', postalCode: 'postal code' };
const PICKUPS = { ready_for_pickup: 'waiting to be collected', collected: 'collected' };

/** The setting in `holdline.yaml` that a waiver sets aside. */
export function settingOf(waiver: Waiver, kind: ChangeKind): string {
  if (waiver === 'approval') return 'changes.approvalAbove';
  if (waiver === 'final_swap') return 'changes.swap_items.isFinal';
  return `changes.${kind}.${waiver === 'window' ? 'withinDays' : 'statuses'}`;
}

export function explainToStaff(objection: Objection): string {
  if (objection.is === 'for_staff') return objection.why;

  switch (objection.code) {
    case 'status': {
      const { status, pickup } = objection;
      if (status === 'cancelled') return 'The order has already been cancelled.';
      return `The order's status is “${pickup ? PICKUPS[pickup] : status.replaceAll('_', ' ')}”.`;
    }
    case 'window':
      return `It was delivered more than ${objection.days} days ago.`;
    case 'swapped_before':
      return 'Its items have been swapped once, and that is final.';
    case 'pending':
      return 'An earlier change to this order has to be finished first. It is listed under Changes.';
    case 'same_address':
      return 'The order already has that address.';
    case 'order_changed':
      return 'The order, its prices or the rules have changed since that card. Review it again.';
    case 'needs_reason':
      return `Give one of the shop's reasons: ${objection.reasons.join('; ')}.`;
    case 'needs_address':
      return `The address needs a valid ${objection.missing.map((part) => PARTS[part]).join(' and ')}.`;
    case 'needs_items':
      return 'Choose at least one item.';
    case 'unknown_item':
      return `The order has no single item “${objection.item}”.`;
    case 'too_many':
      return `The order does not have that many of ${objection.item} left.`;
    case 'needs_variant':
      return `Choose what replaces ${objection.item}.`;
    case 'not_a_variant':
      return `${objection.item} can be replaced only by another variant of the same product.`;
    case 'out_of_stock':
      return `${objection.item} is out of stock.`;
  }
}
