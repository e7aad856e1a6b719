/** Makes a change through an API that has no conditional write: read, write once, and read back. */

import { setTimeout as wait } from 'node:timers/promises';
import Big from 'big.js';
import { valueAt } from '../../fallbacks/paths.ts';
import { ADDRESS_FIELDS, type Order, orderKey } from '../orders/order.ts';
import { byNumber } from '../orders/store.ts';
import {
  type Agreed,
  type Applied,
  isAgreedOn,
  type MarkSent,
  turnedDown,
  unknownOutcome,
} from './agreed.ts';
import { type Change, sendsBack } from './change.ts';
import { notShown, reassess, type Shop } from './reassess.ts';

const READ_BACK_EVERY_MS = 500;

/** An address part without letter case, spaces and punctuation, which a shop may tidy. */
const normalised = (part: unknown) =>
  String(part ?? '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether an order shows the change. After an acknowledged write the region is ignored: it may have become a code. */
function shows(order: Order, { orderId, address }: Change, wasAcknowledged: boolean): boolean {
  if (orderKey(order.id) !== orderKey(orderId)) return false;
  if (!address) return order.status === 'cancelled';

  return ADDRESS_FIELDS.filter((part) => part !== 'region' || !wasAcknowledged).every(
    (part) => normalised(valueAt(order.shippingAddress, part)) === normalised(valueAt(address, part)),
  );
}

/** The outcome of a change that shows. It notes a new total, as a shop may redo tax and postage for a new address. */
function doneOutcome({ change, totalWhenSent: from }: Agreed, { total: to }: Order): Applied {
  const isAltered = change.address && from && to && !Big(from).eq(to);
  return { outcome: 'done', change, ...(isAltered && { alteredTotal: { from, to } }) };
}

/** The outcome, if the shop shows the change by now. An order's status cannot tell one return from another, so the shop is asked for this one. */
async function outcomeShown(
  agreed: Agreed,
  wasAcknowledged: boolean,
  { primary }: Shop,
  signal: AbortSignal,
): Promise<Applied | undefined> {
  const { id, change } = agreed;
  if (sendsBack(change.kind))
    return (await primary.shows?.(change.orderId, id, signal)) ? { outcome: 'done', change } : undefined;

  const { candidates } = await primary.search(byNumber(change.orderId), signal);
  const own = candidates.map(({ record }) => record).filter((order) => isAgreedOn(order, agreed));
  const changed = own.find((order) => shows(order, change, wasAcknowledged));
  return changed && doneOutcome(agreed, changed);
}

async function readBack(
  agreed: Agreed,
  sentAtMs: number,
  wasAcknowledged: boolean,
  shop: Shop,
  signal: AbortSignal,
) {
  for (;;) {
    const isLastLook = Date.now() >= sentAtMs + shop.settleMs;
    const done = await outcomeShown(agreed, wasAcknowledged, shop, signal);
    if (done) return done;
    if (isLastLook) return unknownOutcome(shop.primary.name);
    await wait(READ_BACK_EVERY_MS, undefined, { signal });
  }
}

export async function sendChange(
  agreed: Agreed,
  shop: Shop,
  markSent: MarkSent,
  signal: AbortSignal,
): Promise<Applied> {
  const { change, sentAt } = agreed;
  const { primary } = shop;
  if (sentAt) return readBack(agreed, Date.parse(sentAt), false, shop, signal);

  const all = (await primary.open?.(byNumber(change.orderId), signal)) ?? [];
  const opened = all.find(({ order }) => isAgreedOn(order, agreed));
  if (!opened) return notShown(primary);

  const reassessed = await reassess(opened.order, agreed, shop, signal);
  if ('rejection' in reassessed) return reassessed.rejection;

  const prepared = (await opened.prepare?.(reassessed.edit, signal)) ?? reassessed;
  if ('why' in prepared) return { outcome: 'for_staff', why: prepared.why };

  signal.throwIfAborted();
  const sending = { change: reassessed.change, totalWhenSent: opened.order.total };
  await markSent(sending);
  // Whatever went wrong, only the order itself can say whether the write landed.
  const answer = await opened.send(prepared.edit, signal).catch(() => undefined);
  if (answer?.refusal) return turnedDown(primary.name, answer.refusal);
  return readBack({ ...agreed, ...sending }, Date.now(), answer !== undefined, shop, signal);
}
