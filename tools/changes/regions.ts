/** Countries and their regions, from the `country-region-data` package. */
import { createRequire } from 'node:module';
import type { Address } from '../orders/order.ts';
import { foldName, nfkc } from '../unicode.ts';

interface Region {
  name: string;
  shortCode?: string;
}

const COUNTRIES: { countryName: string; countryShortCode: string; regions: Region[] }[] = createRequire(
  import.meta.url,
)('country-region-data/data.json');

/**
 * The countries whose addresses name a listed region just before the postal code, with the form of that code.
 * Elsewhere people also write regions that no list has, such as a historic county.
 */
const STRICT_COUNTRIES: Record<string, RegExp> = {
  US: /^\d{5}(?:[ -]?\d{4})?$/,
  CA: /^[a-z]\d[a-z][ -]?\d[a-z]\d$/i,
  AU: /^\d{4}$/,
};

const keyOf = (name: string) => foldName(name.normalize('NFD').replace(/\p{M}/gu, ''));

const NAMERS = ['en', 'zh-Hans', 'zh-Hant'].map(
  (locale) => new Intl.DisplayNames(locale, { type: 'region' }),
);

/** A country's code, and its names in English, in Chinese and in its own language. */
export function namesOf(country: string): string[] {
  const code = country.toUpperCase().replaceAll('.', '').replace(/^USA$/, 'US');
  if (!/^[A-Z]{2}$/.test(code)) return [code];

  const own = new Intl.DisplayNames(new Intl.Locale(`und-${code}`).maximize().language, { type: 'region' });
  return [...NAMERS, own].map((namer) => namer.of(code)?.toUpperCase() ?? code);
}

let codesByName: Map<string, string> | undefined;

/** The two-letter code of a country that is given by its code or any of its names. */
export function countryCode(country = ''): string | undefined {
  const key = keyOf(country).toUpperCase().replace(/^USA$/, 'US').replace(/^UK$/, 'GB');
  if (/^(?:[A-Z]{2})?$/.test(key))
    return COUNTRIES.find((one) => one.countryShortCode === key)?.countryShortCode;

  codesByName ??= new Map(
    COUNTRIES.flatMap(({ countryName, countryShortCode: code }) =>
      [countryName, ...namesOf(code)].map((name) => [keyOf(name), code] as const),
    ),
  );
  return codesByName.get(keyOf(country));
}

const regionsOf = (code: string | undefined) =>
  COUNTRIES.find((one) => one.countryShortCode === code)?.regions ?? [];

const keysOf = ({ name, shortCode }: Region) => [name, shortCode ?? name].map(keyOf);

const STRICT_REGIONS = Object.entries(STRICT_COUNTRIES).map(([code, postalCodes]) => ({
  postalCodes,
  keys: new Set(regionsOf(code).flatMap(keysOf)),
}));

/** Whether a text names a region that stands before a postal code of this form, or with no code before any. */
export const isRegionOf = (text: string, postalCode: string | undefined) =>
  STRICT_REGIONS.some(
    ({ keys, postalCodes }) => (!postalCode || postalCodes.test(postalCode)) && keys.has(keyOf(text)),
  );

/** The regions of an address's country, each written as its own is, by name or by code. Empty if its own is not listed. */
export function regionChoices({ country, region = '' }: Address = {}): { value: string; label: string }[] {
  const regions = regionsOf(countryCode(country));
  const own = regions.find((one) => keysOf(one).includes(keyOf(region)));
  const isByName = own && keyOf(own.name) === keyOf(region);
  return own
    ? regions.map(({ name, shortCode = name }) => ({ value: isByName ? name : shortCode, label: name }))
    : [];
}

/** A typed region, written as the old address writes its own; undefined if the country is known to have no such region. */
export function regionFor(typed: string | undefined, old: Address | undefined): string | undefined {
  const choices = regionChoices(old);
  if (!typed || choices.length === 0) return typed;

  const code = countryCode(old?.country) ?? '';
  const listed = choices[regionsOf(code).findIndex((one) => keysOf(one).includes(keyOf(typed)))];
  return listed?.value ?? (code in STRICT_COUNTRIES ? undefined : typed);
}

/** A typed postal code; undefined if the old one has its country's known form and this one has not. */
export function postalCodeFor(typed: string | undefined, old: Address | undefined): string | undefined {
  const form = STRICT_COUNTRIES[countryCode(old?.country) ?? ''];
  return form?.test(old?.postalCode ?? '') && !form.test(nfkc(typed ?? '')) ? undefined : typed;
}
