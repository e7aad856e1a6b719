/** A change through an API that has no conditional write: read, write once, and read back. */
import { setTimeout as wait } from 'node:timers/promises';
import { valueAt } from '../../fallbacks/paths.ts';
import { visibleOrder } from '../orders/access.ts';
import { ADDRESS_FIELDS, type Order, orderKey } from '../orders/order.ts';
import { byNumber } from '../orders/store.ts';
import { type Agreed, type Applied, type Claim, DONE, turnedDown, unknownOutcome } from './agreed.ts';
import type { Change } from './change.ts';
import { judge, type Shop } from './judge.ts';

const READ_BACK_EVERY_MS = 500;

/** A shop may tidy an address's letter case, spaces and punctuation. */
const essence = (part: unknown) =>
  String(part ?? '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** A shop that has acknowledged the write may also have turned a region's name into its code. */
function shows(order: Order, { orderId, address }: Change, wasAcknowledged: boolean): boolean {
  if (orderKey(order.id) !== orderKey(orderId)) return false;
  if (!address) return order.status === 'cancelled';

  return ADDRESS_FIELDS.filter((part) => part !== 'region' || !wasAcknowledged).every(
    (part) => essence(valueAt(order.shippingAddress, part)) === essence(valueAt(address, part)),
  );
}

async function readBack(
  { change, customer }: Agreed,
  sentAtMs: number,
  wasAcknowledged: boolean,
  shop: Shop,
  signal: AbortSignal,
) {
  for (;;) {
    const isLastLook = Date.now() >= sentAtMs + shop.settleMs;
    const { candidates } = await shop.primary.search(byNumber(change.orderId), signal);
    const own = candidates.map(({ record }) => record).filter((order) => visibleOrder(order, { customer }));
    if (own.some((order) => shows(order, change, wasAcknowledged))) return DONE;
    if (isLastLook) return unknownOutcome(shop.primary.name);
    await wait(READ_BACK_EVERY_MS, undefined, { signal });
  }
}

export async function sendChange(
  agreed: Agreed,
  shop: Shop,
  claim: Claim,
  signal: AbortSignal,
): Promise<Applied> {
  const { change, customer, sentAt } = agreed;
  const { primary } = shop;
  if (sentAt) return readBack(agreed, Date.parse(sentAt), false, shop, signal);

  const all = (await primary.open?.(byNumber(change.orderId), signal)) ?? [];
  const opened = all.find(({ order }) => visibleOrder(order, { customer }));
  if (!opened) return { outcome: 'for_staff', why: `${primary.name} does not show that order.` };

  const judged = await judge(opened.order, agreed, shop, signal);
  if ('rejection' in judged) return judged.rejection;

  signal.throwIfAborted();
  await claim();
  // Whatever went wrong, only the order itself can say whether the write landed.
  const answer = await opened.send(judged.edit, signal).catch(() => undefined);
  if (answer?.refusal) return turnedDown(primary.name, answer.refusal);
  return readBack(agreed, Date.now(), answer !== undefined, shop, signal);
}
