/** Reads what a message says of the answer before it. */
import { onceEach } from '../../fallbacks/once-each.ts';
import { foldWords } from '../../tools/unicode.ts';
import { has } from './asking/asked.ts';
import type { Language } from './packs/language.ts';
import type { Understood } from './understanding.ts';
import { hasQuestion, isOneOf, mentionsAny, splitAt } from './words.ts';

export type Feedback = 'helped' | 'thanks' | 'objection';

const MAX_APPROVAL_LENGTH = 200;
const KIND_EMOJI = /[🙏👍👌😊🙂😀😃😄😁☺❤♥🎉🙌👏]/gu;

const wordsOf = onceEach(({ helped, thanks, beside }: Language['replies']['approval']) =>
  [...helped, ...thanks, ...beside].map(foldWords),
);

/** Approval, if the message holds nothing else. Sarcasm and reservations need further words, so none is listed. */
function approvalIn(text: string, { replies: { approval } }: Language): Feedback | undefined {
  if (text.length > MAX_APPROVAL_LENGTH || hasQuestion(text)) return undefined;
  if (/\p{Extended_Pictographic}|:-?[(/]/u.test(text.replace(KIND_EMOJI, ''))) return undefined;
  if (splitAt(foldWords(text), wordsOf(approval)).some((rest) => /[\p{L}\p{N}]/u.test(rest)))
    return undefined;

  if (mentionsAny(text, approval.helped)) return 'helped';
  return mentionsAny(text, approval.thanks) ? 'thanks' : undefined;
}

function isObjection(text: string, { asked, trouble }: Understood, { replies }: Language): boolean {
  if (trouble.mood) return true;
  // "No, thanks" declines an offer, and finds no fault.
  if (isOneOf(text, replies.no) && mentionsAny(text, replies.approval.thanks)) return false;

  const [opening = ''] = text.split(/[,.!，。！、]/, 1);
  return isOneOf(opening, replies.no) || (!hasQuestion(text) && has(asked, 'not', 'wrong'));
}

export function feedbackIn(text: string, understood: Understood, language: Language): Feedback | undefined {
  return approvalIn(text, language) ?? (isObjection(text, understood, language) ? 'objection' : undefined);
}
