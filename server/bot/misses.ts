/** The sentences for a look-up of orders that gave none. */

import type { Period } from '../language/extract/days.ts';
import type { Voice } from '../language/packs/voice.ts';
import type { Turn } from './turn.ts';

/** The sentence that says why an order cannot be shown. */
export function explainOrderMiss(outcome: string, order: string, voice: Voice): string {
  if (outcome === 'not_found') return voice.say('notFound', { order });
  if (outcome === 'sign_in_expired') return voice.say('signInExpired');
  if (outcome === 'out_of_sight') return voice.say('outOfSight', { order });
  if (outcome === 'needs_email') return voice.say('askForEmail', { order });
  if (outcome === 'too_many_attempts') return voice.say('tooManyAttempts');
  return voice.say('unconfirmed', { order });
}

/** The sentence that says why a list of orders cannot be shown. */
export function explainListMiss(outcome: string, period: Period | undefined, voice: Voice): string {
  if (outcome === 'not_found') return voice.say('noOrders', { period: voice.period(period) });
  if (outcome === 'sign_in_expired') return voice.say('signInExpired');
  if (outcome === 'out_of_sight') return voice.say('listOutOfSight', { period: voice.period(period) });
  if (outcome === 'needs_sign_in') return voice.say('signInForHistory');
  return voice.say('listUnconfirmed', { period: voice.period(period) });
}

/** What a guest who can get no code is told about a change. They are sent to sign in only where the shop has that. */
export const explainUnverified = ({ voice, hasSignIn }: Pick<Turn, 'voice' | 'hasSignIn'>) =>
  voice.say(hasSignIn ? 'signInToChange' : 'personToChange');
