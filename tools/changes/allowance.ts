import type { ChangeKind, Order } from '../orders/order.ts';
import type { Asker } from '../tool.ts';
import { assess } from './assess.ts';
import type { Change, ChangeRequest, Objection } from './change.ts';
import { keyOf, linesOf } from './items.ts';
import { COUNTERPARTS, clashes } from './propose.ts';
import { kindsFor, lastDayOf, type Rules } from './rules.ts';

type Allowance = { kind: ChangeKind } & (
  | { objection: Objection; possible: ChangeKind[] }
  | {
      /** The change with its amounts, unless those depend on something that the customer has yet to choose. */
      change?: Change;
      /** The last day of its window, in the shop's time zone. */
      lastDay?: string;
      endsAtShipping: boolean;
    }
);

/** Whether a change would be accepted now, until when and for how much. It is judged as a proposal is, with no card. */
export function allowanceOf(
  asked: Pick<ChangeRequest, 'kind' | 'orderId' | 'items'>,
  order: Order,
  { rules, timeZone, asker }: { rules: Rules; timeZone: string; asker: Asker },
): Allowance {
  const possible = kindsFor(order, rules, timeZone);
  const counterpart = COUNTERPARTS[asked.kind];
  const kind =
    counterpart && possible.includes(counterpart) && !possible.includes(asked.kind)
      ? counterpart
      : asked.kind;

  const everything = [...new Set(linesOf(order).flatMap((line) => (line.left > 0 ? keyOf(line) : [])))].map(
    (item) => ({ item }),
  );
  const items = kind === 'return_items' ? (asked.items ?? everything) : [];
  const request = { kind, orderId: order.id, items, reason: rules.cancel_order.reasons[0] };
  if (clashes(request, asker)) return { kind, possible, objection: { is: 'forbidden', code: 'pending' } };

  const assessed = assess(request, order, {
    rules,
    timeZone,
    askedAt: new Date().toISOString(),
    products: [],
  });
  if ('objection' in assessed) {
    const { objection } = assessed;
    if (objection.is !== 'incomplete') return { kind, possible, objection };
    if (objection.code === 'too_many')
      return { kind, possible, objection: { is: 'for_staff', why: 'That item has been sent back before.' } };
  }

  const { statuses } = rules[kind];
  return {
    kind,
    change: 'change' in assessed ? assessed.change : undefined,
    lastDay: lastDayOf(kind, order, rules, timeZone),
    endsAtShipping:
      statuses.includes('processing') && !statuses.includes('shipped') && order.status !== 'delivered',
  };
}
