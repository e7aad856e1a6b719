/** Reads what a message says of the answer before it. */
import { onceEach } from '../../fallbacks/once-each.ts';
import { foldWords } from '../../tools/unicode.ts';
import { has } from './asking/asked.ts';
import type { Language } from './packs/language.ts';
import type { Understood } from './understanding.ts';
import { hasQuestion, isOneOf, mentionsAny, splitAt } from './words.ts';

type Feedback = 'helped' | 'thanks' | 'objection';

const MAX_APPROVAL_LENGTH = 200;
const KIND_EMOJI = /[🙏👍👌😊🙂😀😃😄😁☺❤♥🎉🙌👏]/gu;

/** A language's words of approval. A pack that lists none has only its pleasantries. */
const approvalOf = onceEach(({ approval, thanks: pleasantries }: Language['replies']) => {
  const { helped, thanks, beside } = approval ?? { helped: [], thanks: pleasantries, beside: [] };
  return { helped, thanks, all: [...helped, ...thanks, ...beside].map(foldWords) };
});

/** Approval, if the message holds nothing else. Sarcasm and reservations need further words, so none is listed. */
export function approvalIn(text: string, { replies }: Language): Feedback | undefined {
  const approval = approvalOf(replies);
  if (text.length > MAX_APPROVAL_LENGTH || hasQuestion(text)) return undefined;
  if (/\p{Extended_Pictographic}|:-?[(/]/u.test(text.replace(KIND_EMOJI, ''))) return undefined;
  if (splitAt(foldWords(text), approval.all).some((rest) => /[\p{L}\p{N}]/u.test(rest))) return undefined;

  if (mentionsAny(text, approval.helped)) return 'helped';
  return mentionsAny(text, approval.thanks) ? 'thanks' : undefined;
}

function isObjection(text: string, { asked, trouble }: Understood, { replies }: Language): boolean {
  if (trouble.mood) return true;
  // "No, thanks" declines an offer, and finds no fault.
  if (isOneOf(text, replies.no) && mentionsAny(text, replies.thanks)) return false;

  const [opening = ''] = text.split(/[,.!，。！、]/, 1);
  return isOneOf(opening, replies.no) || (!hasQuestion(text) && has(asked, 'not', 'wrong'));
}

export function feedbackIn(text: string, understood: Understood, language: Language): Feedback | undefined {
  return approvalIn(text, language) ?? (isObjection(text, understood, language) ? 'objection' : undefined);
}
