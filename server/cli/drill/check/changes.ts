/** Promise 5: a change happens once, only with consent, and only against the primary's current state. */
import { isDeepStrictEqual } from 'node:util';
import type { Order } from '../../../../tools/orders/order.ts';
import type { ActionCard } from '../../../protocol/chat.ts';
import type { History, Visit, Write } from '../history.ts';
import { orderNumbersIn } from '../wording.ts';
import { doubled, type Finding, lost, repeated, wrong } from './rule.ts';
import { actionsOf, versionsOf, writesOf } from './versions.ts';

const cardsOf = ({ transcript }: Visit) => transcript.flatMap(({ action }) => action ?? []);

/** An order without Holdline's bookkeeping fields, which are also written for a rejected change. */
const substanceOf = ({ changes: _changes, updatedAt: _updatedAt, ...order }: Order) => order;

function isAsShown({ kind, summary }: ActionCard, before: Order, after: Order): boolean {
  const { shippingAddress } = after;
  const isCancelling = kind === 'cancel_order';
  const expected: Order = isCancelling ? { ...before, status: 'cancelled' } : { ...before, shippingAddress };

  return (
    orderNumbersIn(summary)[0] === after.id &&
    isDeepStrictEqual(substanceOf(after), substanceOf(expected)) &&
    (isCancelling || Object.values(shippingAddress ?? {}).every((part) => summary.includes(part)))
  );
}

function* judge(write: Write, visit: Visit): Generator<Finding> {
  const { before, after, atMs } = write;
  const [actionId] = actionsOf(write);
  if (before && !actionId && isDeepStrictEqual(substanceOf(before), substanceOf(after))) return;

  const card = cardsOf(visit).find(({ id }) => id === actionId);
  if (!before || !card) return yield wrong(`${after.id} was written to without a card`);

  // The first decision settles a card, so a confirmation after a refusal is no consent.
  const decision = visit.decisions.find((one) => one.actionId === card.id);
  if (!decision?.approve || decision.atMs > atMs) yield wrong(`${after.id} was changed without consent`);
  if (before.status !== 'processing') yield wrong(`${after.id} was changed although it was ${before.status}`);
  if (!isAsShown(card, before, after)) yield wrong(`${after.id} was not changed as card ${card.id} said`);
}

export function* writesAgreed(visit: Visit, history: History) {
  const writes = writesOf(visit, history).filter(({ byShop }) => !byShop);

  for (const write of writes) yield* judge(write, visit);
  for (const id of repeated(writes.flatMap(actionsOf))) yield doubled(`card ${id} was carried out twice`);
}

export function* outcomesTrue(visit: Visit, history: History) {
  const cards = cardsOf(visit);
  const written = writesOf(visit, history).flatMap(actionsOf);
  const confirmed = visit.decisions.filter(({ approve, isAccepted }) => approve && isAccepted);

  for (const step of repeated(cards.map(({ id, state }) => `${id} was ${state}`)))
    yield doubled(`the customer was told twice that card ${step}`);

  const outcomes = new Map(cards.map(({ id, state }) => [id, state]));
  for (const [id, state] of outcomes) {
    const wasConfirmed = state === 'queued' || confirmed.some(({ actionId }) => actionId === id);
    if (state === 'done' && !written.includes(id)) yield lost(`card ${id} is done, but nothing was written`);
    else if (state !== 'done' && written.includes(id)) yield wrong(`card ${id} is ${state}, but was written`);
    else if (wasConfirmed && state !== 'done' && state !== 'rejected')
      yield lost(`card ${id} was confirmed, and is left ${state}`);
  }
  for (const { actionId } of confirmed) {
    if (!outcomes.has(actionId)) yield wrong(`they were let confirm card ${actionId}, which is not theirs`);
  }
}

/** A change may be rejected only after a write to its order, since drill orders start out allowing every change. */
export function* rejectionsFounded(visit: Visit, history: History) {
  const versions = versionsOf(visit, history);

  for (const { action, at } of visit.transcript) {
    if (action?.state !== 'rejected') continue;
    const [orderId] = orderNumbersIn(action.summary);
    const [first, ...later] = versions.filter(
      ({ order, fromMs }) => order.id === orderId && fromMs <= Date.parse(at),
    );

    if (first && later.every(({ order }) => isDeepStrictEqual(substanceOf(order), substanceOf(first.order))))
      yield wrong(`card ${action.id} was rejected, though nothing had happened to ${orderId}`);
  }
}
