/** The kinds of value that orders and products are made of, as shops' systems write them. */
import { z } from 'zod';
import { nfkc } from './unicode.ts';

export const text = z.string().trim();

/** An order's or customer's id as text. A whole number is accepted, since many shops use one. */
export const identifier = z.union([text, z.int().transform(String)], 'expected text or a whole number');

const MONEY_HINT = 'expected a decimal in quotes, such as "299.00"';
export const money = z
  .string(MONEY_HINT)
  .trim()
  .regex(/^-?\d+(\.\d+)?$/, MONEY_HINT);

export const currency = text
  .overwrite(nfkc)
  .toUpperCase()
  .regex(/^[A-Z]{3}$/, 'expected a three-letter code, such as "USD"');

const INSTANT_HINT = 'expected a date and time with its zone, such as "2026-09-15T08:30:00Z"';

/** An ISO 8601 time. It also accepts `2026-09-15 08:30:00 +0800`, as databases print it. */
const isoDateTime = text
  .toUpperCase()
  .transform((value) =>
    value
      .replace(' ', 'T')
      .replace(/ ?UTC$/, 'Z')
      .replace(/ ?([+-]\d\d):?(\d\d)$/, '$1:$2'),
  )
  .pipe(z.iso.datetime({ offset: true, error: INSTANT_HINT }));

/** A time, written in UTC and without the milliseconds when they are zero. */
export const instant = z
  .union([z.date().min(new Date(0)).max(new Date('9999-01-01')), isoDateTime], INSTANT_HINT)
  .transform((value) => new Date(value).toISOString().replace('.000Z', 'Z'));

export const number = z.union([z.number(), text.regex(/^-?\d+$/).transform(Number)], 'expected a number');

/** What sets a variant apart, such as `{ size: "M" }`. */
export const options = z.record(z.string(), z.union([text, z.number().transform(String)]));

/** How deep blanks are removed. The deepest field is a product's `variants[0].options.size`. */
const DEPTH = 4;

/** A value without its null and empty-string fields, which is how databases and exports say "absent". */
export function withoutBlanks(value: unknown, depth = DEPTH): unknown {
  if (depth === 0 || typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map((entry) => withoutBlanks(entry, depth - 1));

  const present = Object.entries(value).filter(([, field]) => field != null && field !== '');
  return Object.fromEntries(present.map(([name, field]) => [name, withoutBlanks(field, depth - 1)]));
}

export const unlessEmpty = <T>(list: T[] | undefined) => (list?.length ? list : undefined);

export const milliseconds = z.int().positive().max(86_400_000);
