import { isDeepStrictEqual } from 'node:util';
import type { Address } from '../orders/order.ts';
import { forbidden, forStaff, incomplete } from './change.ts';

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

/** `US`, `USA` and `United States` are one country. */
function isSameCountry(left: string, right: string): boolean {
  const nameOf = (country: string) => {
    const code = country.toUpperCase().replaceAll('.', '').replace(/^USA$/, 'US');
    return (/^[A-Z]{2}$/.test(code) ? COUNTRIES.of(code) : code)?.toUpperCase();
  };
  return nameOf(left) === nameOf(right);
}

/** What a new address still lacks. Not every country has regions or postal codes, so the old one tells. */
function missingFrom(address: Address, old: Address | undefined) {
  const parts = ['line1', 'city', 'region', 'postalCode'] as const;
  const isNeeded = (part: keyof Address) => part === 'line1' || (old ? old[part] : part !== 'region');
  return parts.filter((part) => isNeeded(part) && !address[part]);
}

/** The whole new address. The recipient stays unless another is named, and the country always does. */
export function addressFor(given: Address, old: Address | undefined): Address {
  if (given.country && old?.country && !isSameCountry(given.country, old.country))
    throw forStaff(
      `The new address is in another country (${given.country}), which may change tax and postage.`,
    );
  const missing = missingFrom(given, old);
  if (missing.length > 0) throw incomplete({ code: 'needs_address', missing });

  const whole = { ...given, name: given.name ?? old?.name, country: old?.country ?? given.country };
  const address = Object.fromEntries(Object.entries(whole).filter(([, part]) => part));
  if (isDeepStrictEqual(address, old)) throw forbidden({ code: 'same_address' });
  return address;
}
