import type { Miss, Refused } from '../../../tools/orders/report.ts';
import type { Period } from '../../assistant/extract/extractor.ts';
import type { Voice } from '../../assistant/languages/voice.ts';

type Outcome = (Miss | Refused)['outcome'];

/** Why an order cannot be shown. */
export function explainOrderMiss(outcome: Outcome, order: string, voice: Voice): string {
  if (outcome === 'not_found') return voice.say('notFound', { order });
  if (outcome === 'sign_in_expired') return voice.say('signInExpired');
  if (outcome === 'too_many_attempts') return voice.say('tooManyAttempts');
  return voice.say('unconfirmed', { order });
}

/** Why a list cannot be shown. */
export function explainListMiss(outcome: Outcome, period: Period | undefined, voice: Voice): string {
  if (outcome === 'not_found') return voice.say('noOrders', { period: voice.period(period) });
  if (outcome === 'sign_in_expired') return voice.say('signInExpired');
  if (outcome === 'needs_sign_in') return voice.say('signInForHistory');
  return voice.say('listUnconfirmed', { period: voice.period(period) });
}
