import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

/** The scrypt cost: 32 MB and about a fifth of a second. Each hash records its own cost, so this can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };

export type PasswordCost = typeof COST;

const KEY_BYTES = 32;
const MAX_MEMORY_BYTES = 2 ** 28;

const derive = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

function keyOf(password: string, salt: string, cost: PasswordCost): Promise<Buffer> {
  // Keyboards differ in how they compose an accented letter.
  return derive(password.normalize('NFKC'), salt, KEY_BYTES, { ...cost, maxmem: MAX_MEMORY_BYTES });
}

export async function hashPassword(password: string, cost = COST): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await keyOf(password, salt, cost);
  return ['scrypt', cost.N, cost.r, cost.p, salt, key.toString('base64url')].join('$');
}

/** Whether a password matches a hash. It takes as long with no hash, so timing does not reveal who has an account. */
export async function isPasswordOf(
  hash: string | undefined,
  password: string,
  cost = COST,
): Promise<boolean> {
  const [, N = cost.N, r = cost.r, p = cost.p, salt = '', stored] = hash?.split('$') ?? [];
  const key = await keyOf(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return stored !== undefined && timingSafeEqual(key, Buffer.from(stored, 'base64url'));
}

/** A random password of 80 bits, in groups that are easy to read out. */
export function newPassword(): string {
  return Array.from({ length: 5 }, () => randomBytes(2).toString('hex')).join('-');
}
