import { isDeepStrictEqual } from 'node:util';
import type { Order } from '../../../../tools/orders/order.ts';
import type { History, Span, Visit, Write } from '../history.ts';
import { statusesIn } from '../wording.ts';

/** One version of an order, with the longest span in which anyone could have read it. */
interface Version extends Span {
  order: Order;
}

/** The ids of the actions that a write added to its order's `changes`. */
export const actionsOf = ({ before, after }: Write) =>
  (after.changes ?? []).slice(before?.changes?.length ?? 0).map(({ id }) => id);

/**
 * The span in which a write took effect: from its request until it was reported done. MongoDB's own timestamp will not
 * do, since the server may freeze between stamping a write and showing it.
 */
function spanOf(write: Write, { decisions, transcript }: Visit): Span {
  const [actionId] = actionsOf(write);
  const consent = decisions.find((decision) => decision.actionId === actionId);
  const done = transcript.find(({ action }) => action?.state === 'done' && action.id === actionId);

  return (
    write.byShop ?? {
      fromMs: consent?.atMs ?? write.atMs,
      untilMs: done ? Date.parse(done.at) : Number.POSITIVE_INFINITY,
    }
  );
}

export const writesOf = ({ customer }: Visit, { writes }: History) =>
  writes.filter(({ before, after }) => (before ?? after).customerId === customer.id);

/** Every version of every order of this customer. */
export function versionsOf(visit: Visit, history: History): Version[] {
  const writes = writesOf(visit, history);

  return writes.map((write, index) => {
    const later = writes.slice(index + 1).filter(({ after }) => after.id === write.after.id);
    const untilMs = Math.min(...later.map((next) => spanOf(next, visit).untilMs));
    return { order: write.after, fromMs: spanOf(write, visit).fromMs, untilMs };
  });
}

/** What a customer was told about an order: a whole order card, or a sentence with its status. */
type ShownOrder = Partial<Order> & Pick<Order, 'id' | 'status'>;

export function shownOrdersIn({ text, orders = [] }: { text: string; orders?: Order[] }): ShownOrder[] {
  return [...orders, ...statusesIn(text)];
}

const FIELDS = ['id', 'status', 'total', 'items', 'shipments', 'shippingAddress'] as const;

/** The versions that existed by `atMs` and that match what the customer was told. */
export function versionsMatching(shown: ShownOrder, atMs: number, versions: Version[]): Version[] {
  return versions.filter(
    ({ order, fromMs }) =>
      fromMs <= atMs &&
      FIELDS.every((field) => !shown[field] || isDeepStrictEqual(shown[field], order[field])),
  );
}
