/** The six digits by which a guest shows that an address is theirs. */
import { createHmac, randomUUID } from 'node:crypto';
import type { Request } from '../../tools/changes/change.ts';
import type { Draft } from '../conversations/events.ts';

const VALID_MS = 10 * 60_000;
const DIGITS = 6;

/** Six digits of any width, however they are grouped, and no part of a longer number. */
const CODE = /(?<![0-9０-９])(?:[0-9０-９][\s.,-]{0,3}){5}[0-9０-９](?![0-9０-９])/g;

const MASK = '•'.repeat(DIGITS);

export function challenged(email: string, request?: Request): Draft {
  return {
    type: 'challenge',
    challenge: { id: randomUUID(), email, expiresAtMs: Date.now() + VALID_MS, request },
  };
}

/** Worked out when needed, so that no code is ever stored, and yet one outlives a restart. */
export function codeOf(challengeId: string, secret: string): string {
  const digest = createHmac('sha256', secret).update(`code:${challengeId}`).digest();
  return String(digest.readUIntBE(0, 6) % 10 ** DIGITS).padStart(DIGITS, '0');
}

export const digitsOf = (typed: string) => typed.normalize('NFKC').replace(/\D/g, '');

/** Hides each code in a text that `isSecret` picks, and gives those codes. */
export function maskCodes(
  text: string,
  isSecret: (code: string) => boolean,
): { text: string; codes: string[] } {
  const codes = new Set<string>();
  const mask = (typed: string) => {
    if (!isSecret(digitsOf(typed))) return typed;
    codes.add(digitsOf(typed));
    return MASK;
  };
  // Unbroken ones first. In "order 12 345678" the code is not the first six digits.
  const masked = text.replace(/(?<![0-9０-９])[0-9０-９]{6}(?![0-9０-９])/g, mask).replace(CODE, mask);
  return { text: masked, codes: [...codes] };
}
