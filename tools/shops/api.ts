/** What the sources behind an HTTP API have in common. */

import { z } from 'zod';
import { isTurnedDown, reasonIn } from '../../fallbacks/clients/http.ts';
import { isSafeForSecrets } from '../../fallbacks/clients/loopback.ts';
import { mapInSlices } from '../../fallbacks/slices.ts';
import { isNumberOf, type Order } from '../orders/order.ts';
import type { NumberQuery } from '../orders/store.ts';

/** The largest reply that is read: far more than a page of orders. */
export const MAX_REPLY_BYTES = 30_000_000;

export const secret = z.string().trim().min(1);

/** A shop's address, without the last slash. Keys go there, so it is plain HTTP only on this machine. */
export const shopUrl = z
  .string()
  .trim()
  .transform((given) => (given.includes('://') ? given : `https://${given}`))
  .refine(isSafeForSecrets, 'expected an address that starts with https://')
  .transform((url) => url.replace(/\/$/, ''));

/** Awaits a write, and returns any refusal. Any other failure rejects, since it leaves the outcome unknown. */
export async function answerTo(writing: Promise<unknown>): Promise<{ refusal?: string }> {
  try {
    await writing;
    return {};
  } catch (error) {
    if (!isTurnedDown(error)) throw error;
    return { refusal: [error.message, reasonIn(error)].filter(Boolean).join(': ') };
  }
}

/** The orders that one request returned, over all its pages. */
interface Found<Record> {
  found: { record: Record; order: Order }[];
  isPartial: boolean;
}

/** Asks in each of several ways until one brings the order. An API's own matching is never trusted to be exact. */
export async function firstMatch<Way, Record>(
  { key }: NumberQuery,
  ways: Way[],
  ask: (way: Way) => Promise<Found<Record>>,
): Promise<Found<Record>> {
  let isPartial = false;
  for (const way of ways) {
    const result = await ask(way);
    const found = result.found.filter(({ order }) => isNumberOf(order, key));
    isPartial ||= result.isPartial;
    if (found.length > 0) return { found, isPartial };
  }
  return { found: [], isPartial };
}

export async function candidatesIn(results: Found<unknown>[]) {
  const orders = new Map<string, Order>();
  for (const { found } of results)
    await mapInSlices(found, ({ order }) => orders.set(JSON.stringify(order), order));
  return {
    candidates: [...orders.values()].map((record) => ({ record })),
    isPartial: results.some(({ isPartial }) => isPartial),
  };
}

/** Splits a full name, for an API that keeps it in two parts. */
export function nameParts(name: string): [first: string, last: string] {
  const words = name.split(' ');
  return [words.slice(0, -1).join(' '), words.at(-1) ?? ''];
}
