/** What the sources behind an HTTP API have in common. */
import { z } from 'zod';
import { isTurnedDown, reasonIn } from '../../fallbacks/http.ts';

/** Far more than a page of orders. */
export const MAX_REPLY_BYTES = 30_000_000;

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export const secret = z.string().trim().min(1);

/** A shop's address, without the last slash. Keys go there, so it is plain HTTP only on this machine. */
export const shopUrl = z
  .string()
  .trim()
  .transform((given) => (given.includes('://') ? given : `https://${given}`))
  .refine((url) => {
    const { protocol, hostname = '', username } = URL.parse(url) ?? {};
    return !username && (protocol === 'https:' || (protocol === 'http:' && LOOPBACK.includes(hostname)));
  }, 'expected an address that starts with https://')
  .transform((url) => url.replace(/\/$/, ''));

/** What a write came to. Only a plain "no" is an answer: any other failure leaves the outcome unknown. */
export async function answerTo(writing: Promise<unknown>): Promise<{ refusal?: string }> {
  try {
    await writing;
    return {};
  } catch (error) {
    if (!isTurnedDown(error)) throw error;
    return { refusal: [error.message, reasonIn(error)].filter(Boolean).join(': ') };
  }
}

/** A full name, for an API that keeps it in two parts. */
export function nameParts(name: string): [first: string, last: string] {
  const words = name.split(' ');
  return [words.slice(0, -1).join(' '), words.at(-1) ?? ''];
}
