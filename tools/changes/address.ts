import { isDeepStrictEqual } from 'node:util';
import type { Address } from '../orders/order.ts';
import { forbidden, forStaff, incomplete } from './change.ts';
import { namesOf, postalCodeFor, regionFor } from './regions.ts';

/** Whether a new address seems to be abroad: by its country, or by a postal code that gains or loses letters. */
function isAbroad(given: Address, old: Address): boolean {
  const { country, postalCode } = given;
  if (country && old.country && !namesOf(country).some((name) => namesOf(old.country ?? '').includes(name)))
    return true;
  return !!postalCode && !!old.postalCode && /[a-z]/i.test(postalCode) !== /[a-z]/i.test(old.postalCode);
}

/** The parts that a new address needs. Not every country has regions or postal codes, so the old address decides. */
export function neededParts(old: Address | undefined) {
  const parts = ['line1', 'city', 'region', 'postalCode'] as const;
  return parts.filter((part) => part === 'line1' || (old ? old[part] : part !== 'region'));
}

/** The whole new address. The recipient stays unless another is named, and the country always does. */
export function addressFor(typed: Address, old: Address | undefined): Address {
  if (old && isAbroad(typed, old))
    throw forStaff('The new address seems to be in another country, which may change tax and postage.');
  const given = {
    ...typed,
    region: regionFor(typed.region, old),
    postalCode: postalCodeFor(typed.postalCode, old),
  };
  const missing = neededParts(old).filter((part) => !given[part]);
  if (missing.length > 0) throw incomplete({ code: 'needs_address', missing });

  const whole = { ...given, name: given.name ?? old?.name, country: old?.country ?? given.country };
  const address = Object.fromEntries(Object.entries(whole).filter(([, part]) => part));
  if (isDeepStrictEqual(address, old)) throw forbidden({ code: 'same_address' });
  return address;
}
