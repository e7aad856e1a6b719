import type { Edit } from '../orders/edit.ts';
import { byNumber, type Held } from '../orders/store.ts';
import { type Agreed, type Applied, isAgreedOn, type MarkSent } from './agreed.ts';
import { withoutRefund } from './change.ts';
import { CHANGED, notShown, READ_ONLY, reassess, type Shop } from './reassess.ts';
import { sendChange } from './send.ts';

const MAX_TRIES = 5;

const markOn = ({ order }: Held, id: string) => order.changes?.find((mark) => mark.id === id);

async function outcomeOn(
  held: Held,
  agreed: Agreed,
  shop: Shop,
  signal: AbortSignal,
): Promise<[Applied, Edit]> {
  const mark = markOn(held, agreed.id);
  if (mark) {
    const { refundOwed, paid, isRefundUnknown } = mark;
    const change = { ...withoutRefund(agreed.change), refundOwed, paid, isRefundUnknown };
    return [{ outcome: 'done', change }, {}];
  }

  const reassessed = await reassess(held.order, agreed, shop, signal);
  const wasRejected = held.rejected.includes(agreed.id);
  if ('edit' in reassessed)
    return wasRejected ? [CHANGED, {}] : [{ outcome: 'done', change: reassessed.change }, reassessed.edit];
  // A rejection is written too. An earlier try may still be on its way, and this outdates what it had read.
  return [reassessed.rejection, wasRejected ? {} : { rejected: agreed.id }];
}

/**
 * Applies or rejects a change on the primary's current state. If the promise rejects, call again, even concurrently:
 * the order records each action's outcome, so there is only ever one.
 */
export async function applyChange(
  agreed: Agreed,
  shop: Shop,
  markSent: MarkSent,
  signal: AbortSignal,
): Promise<Applied> {
  const { id, change } = agreed;
  const { primary } = shop;
  const mayWrite = !shop.isReadOnly && primary.writes.includes(change.kind);
  if (!primary.hold)
    return mayWrite || agreed.sentAt ? sendChange(agreed, shop, markSent, signal) : READ_ONLY;

  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const all = await primary.hold(byNumber(change.orderId), signal);
    const held = all.find((one) => markOn(one, id)) ?? all.find(({ order }) => isAgreedOn(order, agreed));
    if (all.length === 0) return notShown(primary);
    if (!held) return CHANGED;

    const [applied, edit] = await outcomeOn(held, agreed, shop, signal);
    signal.throwIfAborted();
    // An outcome that is on record has an empty edit. Writing that shows that it cannot be rolled back any more.
    const result = mayWrite ? await held.write(edit) : 'forbidden';
    if (result === 'forbidden' && edit.mark) return READ_ONLY;
    if (result !== 'outdated' || !(edit.mark ?? edit.rejected)) return applied;
  }
  return { outcome: 'for_staff', why: 'The order kept changing while Holdline tried to write to it.' };
}
