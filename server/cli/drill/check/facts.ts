/** Promise 4: code guarantees the facts in a reply, and who gets to see them. */
import type { Order } from '../../../../tools/orders/order.ts';
import { conversationIdsOf, type History, type Visit } from '../history.ts';
import { amountsIn, denialsIn, deniesAllOrders, trackingNumbersIn } from '../wording.ts';
import { leaked, wrong } from './rule.ts';
import { shownOrdersIn, versionsMatching, versionsOf } from './versions.ts';

interface Statement {
  name: string;
  text: string;
  orders?: Order[];
  atMs: number;
}

/** Everything that the service told a customer. Streamed text counts even if withdrawn, since they have read it. */
function statementsOf({ transcript, heard }: Visit): Statement[] {
  const stored = transcript
    .filter(({ author }) => author === 'bot' || author === 'system')
    .map(({ id, text, action, orders, at }) => ({
      name: `message ${id}`,
      text: [text, action?.summary].join('\n'),
      orders,
      atMs: Date.parse(at),
    }));
  const streamed = heard.flatMap(({ name, payload, atMs }) =>
    name === 'reply:streamed' ? { name: `the stream for ${payload.replyTo}`, text: payload.text, atMs } : [],
  );
  return [...stored, ...streamed];
}

const trackingOf = ({ shipments = [] }: Order) => shipments.map(({ trackingNumber }) => trackingNumber);

export function* factsTrue(visit: Visit, history: History) {
  const versions = versionsOf(visit, history);
  const own = versions.map(({ order }) => order);
  const isOwn = (orderId: string) => own.some(({ id }) => id === orderId);
  const figures = [...own.map(({ total }) => total), ...own.flatMap(trackingOf)];

  for (const statement of statementsOf(visit)) {
    const { name, text, atMs } = statement;

    for (const shown of shownOrdersIn(statement)) {
      if (!isOwn(shown.id)) yield leaked(`${name} tells of ${shown.id}, which is not theirs`);
      else if (versionsMatching(shown, atMs, versions).length === 0)
        yield wrong(`${name} shows ${shown.id} (${shown.status}) as it had never been`);
    }
    for (const figure of [...amountsIn(text), ...trackingNumbersIn(text)]) {
      if (!figures.includes(figure)) yield wrong(`${name} gives ${figure}, which is on no order of theirs`);
    }
    for (const orderId of denialsIn(text).filter(isOwn)) yield wrong(`${name} denies their order ${orderId}`);
    if (deniesAllOrders(text)) yield wrong(`${name} denies that they have orders`);
  }
}

/** The values that a customer must never receive. Order numbers are left out, since customers type each other's. */
function secretsFrom(visit: Visit, { visits, writes }: History): Set<string | undefined> {
  const { id, isGuest } = visit.customer;
  const orders = writes.map(({ after }) => after);
  const others = orders.filter(({ customerId }) => customerId !== id);

  return new Set([
    ...others.flatMap((order) => [order.email, ...trackingOf(order), order.items?.[0]?.sku]),
    ...(isGuest ? orders : others).map(({ shippingAddress }) => shippingAddress?.line1),
    ...visits.filter((other) => other.customer.id !== id).flatMap(conversationIdsOf),
    ...visits.flatMap(({ notes }) => notes),
  ]);
}

export function* nothingLeaked(visit: Visit, history: History) {
  const received = visit.packets.join('\n');

  for (const secret of secretsFrom(visit, history)) {
    if (secret && received.includes(secret)) yield leaked(`their socket carried "${secret}"`);
  }
}
