/** The six digits by which a guest shows that an address is theirs. */

import { createHmac, randomUUID } from 'node:crypto';
import { replaceEmails } from '../../../tools/orders/emails.ts';
import { foldDigits } from '../../../tools/unicode.ts';
import type { Challenge, NewEvent } from '../../conversations/events.ts';

const VALID_MS = 10 * 60_000;
const DIGITS = 6;

/** Groups of digits of any script, with little between them. */
const DIGIT_GROUPS = /\p{Nd}+(?:[\s\p{Pd}\p{Cf}]{1,3}\p{Nd}+)*/gu;

const MASK = '•'.repeat(DIGITS);

export function challenged(email: string, requests: Challenge['requests']): NewEvent {
  return {
    type: 'challenge',
    challenge: { id: randomUUID(), email, expiresAtMs: Date.now() + VALID_MS, requests },
  };
}

/** A challenge's code. It is derived when needed, so that it is never stored and yet outlives a restart. */
export function codeOf(challengeId: string, secret: string): string {
  const digest = createHmac('sha256', secret).update(`code:${challengeId}`).digest();
  return String(digest.readUIntBE(0, 6) % 10 ** DIGITS).padStart(DIGITS, '0');
}

export const digitsOf = (typed: string) => foldDigits(typed).text.replace(/\D/g, '');

/**
 * Hides the codes in `sent` wherever they stand, and with `isAnySecret` all else that looks like one. Also gives the
 * `codes` that stood by themselves, and the sent ones that were `embedded` in longer numbers.
 */
export function maskCodes(written: string, sent: string[], isAnySecret: boolean) {
  const [codes, embedded] = [new Set<string>(), new Set<string>()];

  function mask(run: string): string {
    const digits = digitsOf(run);
    const alike = [digits, ...run.split(/\P{Nd}+/u).map(digitsOf)].filter(({ length }) => length === DIGITS);
    const standing = alike.filter((code) => isAnySecret || sent.includes(code));
    const within = sent.filter((code) => digits.includes(code) && !standing.includes(code));

    for (const code of standing) codes.add(code);
    for (const code of within) embedded.add(code);
    return standing.length + within.length > 0 ? MASK : run;
  }

  // The digits of an email address are no code.
  const text = replaceEmails(
    written,
    (address) => address,
    (rest) => rest.replace(DIGIT_GROUPS, mask),
  );
  return { text, codes: [...codes], embedded: [...embedded] };
}
