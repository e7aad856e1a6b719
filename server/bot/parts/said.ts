import type { Citation } from '../../../tools/tool.ts';
import type { Language } from '../../language/packs/language.ts';
import type { Choice, Form } from '../../protocol/message.ts';

/** What a member of staff would be asked for. */
export const PURPOSES = [
  'find_out',
  'chase',
  'put_right',
  'decide',
  'check_payment',
  'check_refund',
  'do_it',
] as const;

/** A question that a sentence settles. */
export interface Settled {
  question: Exclude<keyof Language['replies']['plainQuestions'], 'fillers'>;
  answer: 'yes' | 'notYet';
  /** A sentence of the reply that says no more than the answer. */
  replaces?: string;
  /** The ways to name what it is about. The message may use the names of only one: "blue" and "L" must be one variant. */
  names: string[][];
}

/** A sentence, a list or a quotation, with where it goes in the reply. */
export interface Said {
  text: string;
  /**
   * An `opening` goes first and a `question` last. An `offer` closes the reply only if nothing is asked.
   * An `afterword` follows even a card's words. Anything else keeps the order of the parts.
   */
  place?: 'opening' | 'question' | 'offer' | 'afterword';
  /** It stands as a paragraph of its own, as any text of several lines does. */
  isBlock?: boolean;
  /** It is a flow's own text, which begins a line and is kept even if it repeats another. */
  isOwnLine?: boolean;
  startsParagraph?: boolean;
  choices?: Choice[];
  form?: Form;
  /** It follows on from the sentence before, so it begins no paragraph and is never dropped as a repeat. */
  isInsidePart?: boolean;
  /** The key of the order that it is about, which a sentence may call "it". */
  about?: string;
  /** It is a question that "yes" does not answer, so it may stand beside a card. */
  isOpenQuestion?: boolean;
  citation?: Citation;
  /** The help articles were searched and had no answer, so staff are shown the question. */
  isUnanswered?: boolean;
  /** The customer still lacks what they wanted, so the reply offers a person, for this purpose if one is given. */
  needsPerson?: boolean | (typeof PURPOSES)[number];
  settles?: Settled;
}
