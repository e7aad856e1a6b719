import type { Voice } from '../../assistant/languages/voice.ts';
import type { Choice } from '../../protocol/chat.ts';

type Name = 'chooseOrderStatus' | 'chooseOrderHistory' | 'chooseRefundStatus' | 'choosePerson' | 'chooseNo';

/** A quick reply that sends its own label. */
export const choice =
  (name: Name) =>
  (voice: Voice): Choice => ({ label: voice.say(name), text: voice.say(name) });

export const person = choice('choosePerson');

export function standardChoices(voice: Voice): Choice[] {
  const names: Name[] = ['chooseOrderStatus', 'chooseOrderHistory', 'chooseRefundStatus', 'choosePerson'];
  return names.map((name) => choice(name)(voice));
}
