/**
 * An order's details: the fields that only inform, and that no change rests on. Shops' records use these names for
 * all sorts of values, so the usual forms are read and any other is left out without harm to the order.
 */
import Big from 'big.js';
import { z } from 'zod';
import { dayOf } from '../calendar.ts';
import { instant } from '../fields.ts';
import { decimalOf } from '../money.ts';
import { paymentMethodOf } from './payment-method.ts';

export const DETAILS = [
  'shippedAt',
  'estimatedDelivery',
  'shippingCost',
  'discount',
  'tax',
  'paymentMethod',
] as const;

const AMOUNT = "a plain amount in the order's currency, such as 4.50";

/** What each detail must be, for a message about one that was left out. */
export const DETAIL_FORMS: Record<(typeof DETAILS)[number], string> = {
  shippedAt: 'an ISO time with its zone, such as 2026-09-18T14:30:00Z',
  estimatedDelivery: 'an ISO date, such as 2026-09-18',
  shippingCost: `${AMOUNT}, within the total`,
  discount: AMOUNT,
  tax: `${AMOUNT}, within the total`,
  paymentMethod: 'the name of a way to pay',
};

export const isDetail = (field: string) => DETAILS.some((name) => name === field);

const MAX_OPTIONS = 20;
const MAX_OPTION_LENGTH = 200;

/** The name under which options are kept that came without one. */
const UNNAMED = 'option';

const day = z.iso.date();

type Raw = Record<string, unknown>;

const isScalar = (value: unknown) => typeof value === 'string' || typeof value === 'number';
const textOf = (value: unknown) => (isScalar(value) ? String(value).trim() : '');
const decimalsIn = (amount: string) => amount.split('.')[1]?.length ?? 0;

/** The figure in `{ amount }` or `{ total }`, unless it is a percentage or in another currency than the order. */
function figureIn({ amount, total, type, currency, currencyCode = currency }: Raw, order: Raw): unknown {
  const isForeign =
    currencyCode && textOf(currencyCode).toUpperCase() !== textOf(order.currency).toUpperCase();
  return isForeign || /percent|%/i.test(textOf(type)) ? undefined : (amount ?? total);
}

function amountOf(name: string, order: Raw): string | undefined {
  const figure = isScalar(order[name]) ? order[name] : figureIn(Object(order[name]), order);
  // Fifteen digits are enough for any price, and drop a float's noise.
  const written = typeof figure === 'number' ? figure.toPrecision(15) : textOf(figure);
  if (!/^-?\d{1,20}(\.\d{1,40})?$/.test(written)) return undefined;

  const amount = name === 'discount' ? Big(written).abs() : Big(written);
  const total = textOf(order.total);
  const isRate = amount.lt(1) && decimalsIn(amount.toFixed()) > Math.max(2, decimalsIn(total));
  // A part that is larger than the total is in another unit, such as cents.
  const exceedsTotal = name !== 'discount' && amount.toNumber() > Number.parseFloat(total);
  return amount.lt(0) || isRate || exceedsTotal ? undefined : decimalOf(amount);
}

/**
 * The day of a date, a time or the end of a range. A time with an offset falls on the day that it is written with, and
 * one in UTC on the day in `timeZone`, except midnight, which is how databases store a plain day.
 */
export function expectedDayOf(value: unknown, timeZone = 'UTC'): string | undefined {
  const { to, end, latest, max } = Object(value);
  const last = to ?? end ?? latest ?? max ?? value;
  const written = typeof last === 'string' ? last.trim() : instant.safeParse(last).data;
  if (!written) return undefined;

  const isInUtc = /Z$/.test(written) && !/T00:00:00(\.0+)?Z$/.test(written);
  if (isInUtc && instant.safeParse(written).success) return dayOf(written, timeZone);
  return /^.{10}([T ]\d\d:|$)/.test(written) ? day.safeParse(written.slice(0, 10)).data : undefined;
}

function optionEntries(value: unknown): unknown[][] {
  if (isScalar(value)) return [[UNNAMED, value]];
  if (!Array.isArray(value)) return Object.entries(Object(value));

  const listed = value.slice(0, MAX_OPTIONS);
  if (listed.every(isScalar)) return [[UNNAMED, listed.join(', ')]];
  return listed.map(Object).map((one) => [one.name ?? one.label ?? one.key, one.value ?? one.option]);
}

/** Options from an object, a list of `{ name, value }`, or plain values. A name that starts with `_` is internal. */
export function optionsOf(value: unknown): Record<string, string> | undefined {
  const entries = optionEntries(value)
    .map((entry) => entry.map(textOf))
    .filter((entry) => entry.every((part) => part !== '' && part.length <= MAX_OPTION_LENGTH))
    .filter(([name]) => !name?.startsWith('_'));
  return entries.length > 0 ? Object.fromEntries(entries.slice(0, MAX_OPTIONS)) : undefined;
}

function withOptionsRead(item: unknown): unknown {
  if (!Object.hasOwn(Object(item), 'options')) return item;
  const { options: given, ...rest } = Object(item);
  const options = optionsOf(given);
  return options ? { ...rest, options } : rest;
}

function detailOf(name: (typeof DETAILS)[number], order: Raw): string | undefined {
  if (name === 'shippedAt') return instant.safeParse(order[name]).data;
  if (name === 'estimatedDelivery') return expectedDayOf(order[name]);
  return name === 'paymentMethod' ? paymentMethodOf(order[name]) : amountOf(name, order);
}

/** A record with its details and its items' options in the order shape, and without those that cannot be read. */
export function withDetailsRead(record: unknown): unknown {
  if (typeof record !== 'object' || record === null || Array.isArray(record)) return record;

  const order: Raw = { ...record };
  for (const name of DETAILS.filter((one) => one in order)) {
    order[name] = detailOf(name, order);
    if (order[name] === undefined) delete order[name];
  }
  if (Array.isArray(order.items)) order.items = order.items.map(withOptionsRead);
  return order;
}
