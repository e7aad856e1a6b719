import type { NewLimiter } from '../../../fallbacks/limiter.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Accounts } from './accounts.ts';
import { isPasswordOf } from './passwords.ts';

const WINDOW_SECONDS = 15 * 60;

/** Resolves to the stored hash that the password matches. */
type PasswordCheck = (email: string, password: string, network: string) => Promise<string>;

/** Checks passwords, and stops doing so for whoever has guessed wrong too often. */
export function passwordCheck(accounts: Accounts, limiter: NewLimiter): PasswordCheck {
  const ofNetwork = limiter('passwordsPerNetwork', 50, WINDOW_SECONDS);
  const ofPair = limiter('passwordsPerPair', 10, WINDOW_SECONDS);
  const ofAccount = limiter('passwordsPerAccount', 100, WINDOW_SECONDS);

  return async (email, password, network) => {
    const hash = accounts.passwordHashOf(email);
    // With the hash in the key, a reset lets someone in who has locked themselves out.
    const account = `${email} ${hash}`;
    const allowances = [
      [ofPair, `${account} ${network}`],
      [ofNetwork, network],
      [ofAccount, account],
    ] as const;

    // Spent before the check, so that guesses sent all at once are counted too. The narrowest comes first,
    // so that one person's retries use up neither their office's allowance nor the account's.
    for (const [allowance, key] of allowances) {
      await allowance.consume(key).catch(({ msBeforeNext }) => {
        const minutes = Math.ceil(msBeforeNext / 60_000);
        throw new Refused('rate_limited', `Too many wrong passwords. Try again in ${minutes} min.`);
      });
    }

    const isRight = await isPasswordOf(hash, password);
    if (!hash || !isRight) throw new Refused('wrong_password', 'That email and password do not match.');
    for (const [allowance, key] of allowances) await allowance.reward(key);
    return hash;
  };
}
