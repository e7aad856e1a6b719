import { isDeepStrictEqual } from 'node:util';
import type { Address } from '../orders/order.ts';
import { forbidden, forStaff, incomplete } from './change.ts';

/** A country's code, and its names in English, in Chinese and in its own language. */
export function namesOf(country: string): string[] {
  const code = country.toUpperCase().replaceAll('.', '').replace(/^USA$/, 'US');
  if (!/^[A-Z]{2}$/.test(code)) return [code];

  const locales = ['en', 'zh-Hans', 'zh-Hant', new Intl.Locale(`und-${code}`).maximize().language];
  return locales.map(
    (locale) => new Intl.DisplayNames(locale, { type: 'region' }).of(code)?.toUpperCase() ?? code,
  );
}

/** Whether a new address seems to be abroad: by its country, or else by a postal code that gains or loses letters. */
function isAbroad(given: Address, old: Address): boolean {
  const { country, postalCode } = given;
  if (country && old.country)
    return !namesOf(country).some((name) => namesOf(old.country ?? '').includes(name));
  return !!postalCode && !!old.postalCode && /[a-z]/i.test(postalCode) !== /[a-z]/i.test(old.postalCode);
}

/** The parts that a new address lacks. Not every country has regions or postal codes, so the old address decides. */
function missingFrom(address: Address, old: Address | undefined) {
  const parts = ['line1', 'city', 'region', 'postalCode'] as const;
  const isNeeded = (part: keyof Address) => part === 'line1' || (old ? old[part] : part !== 'region');
  return parts.filter((part) => isNeeded(part) && !address[part]);
}

/** The whole new address. The recipient stays unless another is named, and the country always does. */
export function addressFor(given: Address, old: Address | undefined): Address {
  if (old && isAbroad(given, old))
    throw forStaff('The new address seems to be in another country, which may change tax and postage.');
  const missing = missingFrom(given, old);
  if (missing.length > 0) throw incomplete({ code: 'needs_address', missing });

  const whole = { ...given, name: given.name ?? old?.name, country: old?.country ?? given.country };
  const address = Object.fromEntries(Object.entries(whole).filter(([, part]) => part));
  if (isDeepStrictEqual(address, old)) throw forbidden({ code: 'same_address' });
  return address;
}
