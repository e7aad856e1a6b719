/** Reads `contact` events that lack `isMeant`. Their writer stored any address in a waiting guest's message as theirs. */
import { isOwn, speaksOfSomeoneElse, typedEmailsIn } from '../../tools/orders/email-roles.ts';
import { foldCase } from '../../tools/unicode.ts';
import type { EventOf } from './events.ts';

/** An address that is stored later than this after a message came from the form. */
const SAME_MOMENT_MS = 2_000;

/** The customer's message that an address may have come from, with the text of their message before it. */
export interface Source {
  text: string;
  previous: string;
  atMs: number;
  /** Set if an erasure may have removed the address from `text`. */
  isRedacted?: true;
}

/** The address that the customer meant to leave, if any. `source` is their message just before the event. */
export function meantAddress(
  { email, isMeant, at }: EventOf<'contact'>,
  source: Source | undefined,
  hasEarlier: boolean,
): string | undefined {
  // An erasure leaves the address blank.
  if (email === '') return undefined;
  if (isMeant || !source || Date.parse(at) - source.atMs >= SAME_MOMENT_MS) return email;
  if (!source.isRedacted && !foldCase(source.text).includes(email)) return email;

  // They were told of it, so a first address that they gave as for an order stands.
  const isGivenEnough = !hasEarlier && ![source.text, source.previous].some(speaksOfSomeoneElse);
  const [meant, another] = typedEmailsIn(source.text, source.previous).filter(
    (typed) => isOwn(typed) || (isGivenEnough && typed.role === 'given'),
  );
  return meant?.isWhole && !meant.mayHoldMore && !another ? meant.email : undefined;
}
