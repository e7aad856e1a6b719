import type { ChangeKind } from '../../tools/orders/order.ts';
import type { Choice } from '../protocol/chat.ts';
import type { SentenceName } from './packs/sentences.ts';
import type { Voice } from './packs/voice.ts';
import type { Understood } from './understanding.ts';

type Name = Extract<SentenceName, `choose${string}`>;

/** A quick reply that sends its own label. */
export const choice =
  (name: Name) =>
  (voice: Voice): Choice => ({ label: voice.say(name), text: voice.say(name) });

/** A choice with no button, which the customer picks by typing one of its keywords. */
export const hiddenChoice = (key: string, keywords: string[]) => ({
  key,
  label: '',
  text: '',
  keywords,
  isHidden: true,
});

export const person = choice('choosePerson');

/** The questions that the widget suggests before the customer has written. */
export const STARTERS: Name[] = ['chooseOrderStatus', 'chooseOrderHistory', 'chooseRefundStatus'];

export function standardChoices(voice: Voice): Choice[] {
  return [...STARTERS.map((name) => choice(name)(voice)), person(voice)];
}

/** The quick reply that starts each kind of change, by its intent. */
export const CHANGE_CHOICES = {
  cancel_order: choice('chooseCancel'),
  change_address: choice('chooseAddress'),
  return_or_refund: choice('chooseReturnOrExchange'),
};

export function changeChoice(kind: ChangeKind, orderId: string, voice: Voice): Choice {
  const text = voice.change(kind, 'title', orderId);
  return { label: text, text };
}

/** The quick reply that starts the change a message hints at, for a question that may have been a request. */
export function changeChoices({ understood, voice }: { understood: Understood; voice: Voice }): Choice[] {
  return Object.entries(CHANGE_CHOICES).flatMap(([intent, make]) =>
    intent === understood.routing.intent ? make(voice) : [],
  );
}
