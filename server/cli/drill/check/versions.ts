import { isDeepStrictEqual } from 'node:util';
import type { Order } from '../../../../tools/orders/order.ts';
import type { History, Span, Visit, Write } from '../history.ts';
import { statusesIn } from '../wording.ts';

/** An order as it once was, and the longest span in which anyone could have read it so. */
interface Version extends Span {
  order: Order;
}

/** The ids of the cards that a write says it carries out. */
export const actionsOf = ({ before, after }: Write) =>
  (after.changes ?? []).slice(before?.changes?.length ?? 0).map(({ id }) => id);

/**
 * A write takes effect at some moment between being asked for and being reported done. MongoDB's own time for it is
 * not that moment: the server may freeze between stamping a write and showing it.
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

/** What a customer was told of an order: a whole card, or a sentence with its status. */
type ShownOrder = Partial<Order> & Pick<Order, 'id' | 'status'>;

export function shownOrdersIn({ text, orders = [] }: { text: string; orders?: Order[] }): ShownOrder[] {
  return [...orders, ...statusesIn(text)];
}

const FACTS = ['id', 'status', 'total', 'items', 'shipments', 'shippingAddress'] as const;

/** The versions that were there by `atMs`, and of which the shown order is true. */
export function versionsBehind(shown: ShownOrder, atMs: number, versions: Version[]): Version[] {
  return versions.filter(
    ({ order, fromMs }) =>
      fromMs <= atMs && FACTS.every((fact) => !shown[fact] || isDeepStrictEqual(shown[fact], order[fact])),
  );
}
