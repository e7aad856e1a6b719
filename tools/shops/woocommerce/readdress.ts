/**
 * A new address for a WooCommerce order. The shop stores a region as it is sent, and works the order's tax and
 * total out again whenever its address is written. So the region must be a code, and the tax must stay the same.
 */
import { isDeepStrictEqual } from 'node:util';
import { decodeHTMLStrict } from 'entities/decode';
import { z } from 'zod';
import { toSimplified } from '../../chinese.ts';
import type { Address } from '../../orders/order.ts';
import { PER_PAGE, type WooClient } from './client.ts';
import type { WooOrder } from './order.ts';

const MAX_RATE_PAGES = 3;

const countrySchema = z.object({
  states: z.array(z.object({ code: z.coerce.string(), name: z.string() })),
});

const rateSchema = z.object({
  country: z.string(),
  state: z.string(),
  postcodes: z.array(z.coerce.string()).default([]),
  cities: z.array(z.string()).default([]),
  rate: z.coerce.number(),
  class: z.string().optional(),
  priority: z.number().optional(),
  compound: z.boolean().optional(),
  shipping: z.boolean().optional(),
});

type Rate = z.output<typeof rateSchema>;

/** A name without its letter case, accents, spaces or punctuation. */
const plain = (name = '') =>
  toSimplified(name)
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Whether a region matches a listed name, which may be bilingual ("Guangdong / 广东") and omit "province". */
function isNamed(region: string, listed: string): boolean {
  const names = decodeHTMLStrict(listed).split('/').map(plain);
  const given = plain(region);
  return names.some((name) => name === given || (/^\p{Script=Han}+$/u.test(name) && given.startsWith(name)));
}

/** The region as the shop spells it; undefined if the shop has no such region, or will not list them. */
async function regionCode(
  client: WooClient,
  { region = '', country = '' }: Address,
  old: Address,
  signal: AbortSignal,
): Promise<string | undefined> {
  if (plain(region) === plain(old.region)) return old.region ?? '';

  const path = `data/countries/${encodeURIComponent(country.toLowerCase())}`;
  const states = (await client.optional(path, {}, countrySchema, signal))?.states;
  if (!states) return /^[a-z]{2}$/i.test(region) ? region.toUpperCase() : undefined;
  if (states.length === 0) return region;

  const byCode = states.find(({ code }) => plain(code) === plain(region));
  return (byCode ?? states.find(({ name }) => isNamed(region, name)))?.code;
}

/** The shop's tax table; undefined if the shop will not list it. */
async function taxRates(client: WooClient, signal: AbortSignal): Promise<Rate[] | 'too_many' | undefined> {
  const rates: Rate[] = [];
  for (let page = 1; page <= MAX_RATE_PAGES; page++) {
    const more = await client.optional('taxes', { page, per_page: PER_PAGE }, z.array(rateSchema), signal);
    if (!more) return undefined;
    rates.push(...more);
    if (more.length < PER_PAGE) return rates;
  }
  return 'too_many';
}

/** Whether a postal code matches a rate's pattern: in full, by its start (`902*`), or in a range (`90210...90299`). */
function hasPostalCode(pattern: string, postalCode = ''): boolean {
  const code = plain(postalCode);
  if (pattern.includes('*')) return code.startsWith(plain(pattern));

  const [from = '', to = from] = pattern.split('...').map(plain);
  return code.length === from.length && from <= code && code <= to;
}

/** The rates that apply at an address, in a form that can be compared. */
function ratesAt({ country, region, postalCode, city }: Address, rates: Rate[]): string[] {
  return rates
    .filter(
      (rate) =>
        (!rate.country || plain(rate.country) === plain(country)) &&
        (!rate.state || plain(rate.state) === plain(region)) &&
        (rate.cities.length === 0 || rate.cities.some((one) => plain(one) === plain(city))) &&
        (rate.postcodes.length === 0 || rate.postcodes.some((one) => hasPostalCode(one, postalCode))),
    )
    .map((rate) => [rate.class, rate.priority, rate.rate, rate.compound, rate.shipping].join())
    .sort();
}

async function mayAlterTax(
  client: WooClient,
  order: WooOrder,
  [from, to]: [Address, Address],
  signal: AbortSignal,
) {
  const differs = (part: keyof Address) => plain(from[part]) !== plain(to[part]);
  if (!(['region', 'city', 'postalCode'] as const).some(differs)) return false;

  const rates = await taxRates(client, signal);
  if (rates === 'too_many') return true;
  if (rates?.length) return !isDeepStrictEqual(ratesAt(from, rates), ratesAt(to, rates));
  // The table is hidden, or a plugin works the tax out in its place.
  return differs('region') && Number(order.total_tax) > 0;
}

/** The address to send, or why staff have to make the change. Writes nothing. */
export async function addressToSend(
  client: WooClient,
  order: WooOrder,
  [old, wanted]: [Address, Address],
  signal: AbortSignal,
): Promise<{ address: Address } | { why: string }> {
  const region = await regionCode(client, wanted, old, signal);
  if (region === undefined) return { why: `WooCommerce does not list the region "${wanted.region}".` };

  const address = { ...wanted, region };
  return (await mayAlterTax(client, order, [old, address], signal))
    ? {
        why: "The new address may have another tax rate, and WooCommerce would then change the order's total.",
      }
    : { address };
}
