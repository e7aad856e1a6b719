import type { NewLimiter } from '../../../fallbacks/limiter.ts';
import { Charges, limitTarget } from '../../../fallbacks/tries.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Accounts } from './accounts.ts';
import { HashQueue } from './hash-queue.ts';
import { isPasswordOf } from './passwords.ts';

const WINDOW_SECONDS = 15 * 60;
const AT_ONE_ACCOUNT = { seconds: WINDOW_SECONDS, perNetwork: 10, firstTries: 50, laterTries: 50 };

/** Resolves to the stored hash if the password matches it, and rejects with a refusal otherwise. */
type PasswordCheck = (email: string, password: string, network: string) => Promise<string>;

/**
 * Builds a password check that limits wrong guesses. Guesses from other networks never refuse or delay a person on a
 * network where they have signed in before.
 */
export function passwordCheck(accounts: Accounts, limiter: NewLimiter): PasswordCheck {
  const ofNetwork = limiter('passwordsPerNetwork', 50, WINDOW_SECONDS);
  const atAccount = limitTarget(limiter, 'passwordsAtAccount', AT_ONE_ACCOUNT);
  const [fromKnown, fromUnknown] = [new HashQueue(), new HashQueue()];

  return async (email, password, network) => {
    const hash = accounts.passwordHashOf(email);
    const isKnown = accounts.hasSignedInFrom(email, network);

    // Charged before the check, so that guesses sent all at once are counted too.
    const charges = new Charges();
    try {
      await charges.add(ofNetwork, network);
      // With the hash in the key, a reset lets someone in who has locked themselves out.
      await atAccount(charges, `${email} ${hash}`, network, isKnown);
    } catch (refusal) {
      const minutes = Math.ceil(Object(refusal).msBeforeNext / 60_000);
      throw new Refused('rate_limited', `Too many wrong passwords. Try again in ${minutes} min.`);
    }

    const queue = isKnown ? fromKnown : fromUnknown;
    if (!queue.hasRoomFor(network)) {
      await charges.payBack();
      throw new Refused('unavailable', 'Too many people are signing in. Try again in a moment.');
    }

    const isRight = await queue.run(network, () => isPasswordOf(hash, password, accounts.passwordCost));
    if (!hash || !isRight) throw new Refused('wrong_password', 'That email and password do not match.');
    await charges.payBack();
    accounts.noteSignIn(email, network);
    return hash;
  };
}
