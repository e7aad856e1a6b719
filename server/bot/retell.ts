/** Words tool results with the language pack's sentences, without a model. */
import type { Passage } from '../../tools/knowledge/passage.ts';
import type { ToolResult } from '../../tools/tool.ts';
import type { Period } from '../language/extract/days.ts';
import type { Voice } from '../language/packs/voice.ts';

/** More orders than this read better as a list. */
const MAX_DESCRIBED = 2;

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

/** The best passage, word for word under its title, if one is good enough to stand as the answer. */
export function quote(passages: (Passage & { fits: boolean })[], voice: Voice): string | undefined {
  const best = passages.find(({ fits }) => fits);
  return best && `${voice.say('fromArticle', { title: best.title })}\n${best.text}`;
}

/** A reply made of nothing but what the tools returned. Empty if they returned nothing to tell. */
export function retell(results: ToolResult[], voice: Voice): string {
  const lines = results.flatMap(({ orders = [], products, passages, miss, output: { outcome } }) => {
    if (products) return products.flatMap((product) => voice.variants(product));
    if (miss?.orderId) return explainOrderMiss(outcome, miss.orderId, voice);
    if (miss) return explainListMiss(outcome, undefined, voice);
    if (passages) return quote(passages, voice) ?? voice.say('noArticle');
    return orders.map((order) =>
      orders.length > MAX_DESCRIBED ? voice.listLine(order) : voice.describe(order),
    );
  });
  return [...new Set(lines)].join('\n');
}
