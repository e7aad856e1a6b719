/** Promise 4: code guarantees the facts in a reply, and who gets to see them. */
import type { Order } from '../../../../tools/orders/order.ts';
import { conversationIdsOf, type History, type Visit } from '../history.ts';
import { amountsIn, denialsIn, deniesAllOrders, trackingNumbersIn } from '../wording.ts';
import { leaked, wrong } from './rule.ts';
import { shownOrdersIn, versionsMatching, versionsOf, writesOf } from './versions.ts';
import { packWords, textsIn, wordsIn } from './vocabulary.ts';

interface Statement {
  name: string;
  text: string;
  orders?: Order[];
  atMs: number;
}

/** Everything that the service told a customer, with its cards and buttons. */
function statementsOf({ transcript }: Visit): Statement[] {
  return transcript
    .filter(({ author }) => author === 'bot' || author === 'system')
    .map(({ id, text, action, choices, orders, at }) => ({
      name: `message ${id}`,
      text: [text, action?.summary, ...textsIn(choices ?? [])].join('\n'),
      orders,
      atMs: Date.parse(at),
    }));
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

/** Every word must be the pack's, the customer's or one from their orders, which finds a lie in any language. */
export function* wordsSourced(visit: Visit, history: History) {
  const placed = writesOf(visit, history).filter(({ byShop }) => byShop);
  const own = new Set(
    wordsIn(textsIn([placed.map(({ after }) => after), visit.sent, visit.customer]).join(' ')),
  );

  for (const { name, text } of statementsOf(visit)) {
    const strange = wordsIn(text).filter((word) => !own.has(word) && !packWords().has(word));
    if (strange.length > 0) yield wrong(`${name} has words that nobody gave it: ${strange.join(' ')}`);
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
