/** Tells whether a mail's subject asks for anything of its own. */
import { has } from '../../language/asking/asked.ts';
import { isLabelWord, isUpdateLabel } from '../../language/letter-forms.ts';
import type { Concept } from '../../language/router/vocabulary.ts';
import { hasQuestion } from '../../language/words.ts';
import type { Turn } from '../turn.ts';
import { read, recursIn } from './clauses.ts';

/** What a subject may ask for in one word. */
const WISHES: Concept[] = [
  'cancel',
  'return',
  'refund',
  'change',
  'redirect',
  'hurry',
  'human',
  'talk',
  'service',
  'address',
];

/** Whether a subject tells news, as that of a shop's notice does, and asks for nothing. */
export function isNews(subject: string, turn: Turn): boolean {
  const { asked, trouble } = read(subject, turn).understood;
  const isAsking = asked.isRequest || hasQuestion(subject) || has(asked, 'want', ...WISHES);
  return (
    has(asked, 'order', 'reference') &&
    has(asked, 'ship', 'arrive', 'status') &&
    !isAsking &&
    !asked.isTroubled &&
    !trouble.mood
  );
}

/** Whether a subject only names what the mail and its answer are about. */
export function isTitle(
  subject: string,
  turn: Turn,
  answer: { text: string; intent: string | null },
): boolean {
  if (isUpdateLabel(subject)) return answer.intent === 'order_status';
  const { asked, trouble } = read(subject, turn).understood;
  const wishes = WISHES.filter((one) => has(asked, one));
  return (
    !trouble.mood &&
    !(has(asked, 'want') && asked.fields.length === 0 && wishes.length === 0) &&
    wishes.every((one) => has(turn.understood.asked, one)) &&
    asked.unplaced
      .filter((word) => !isLabelWord(word))
      .every(recursIn(`${turn.text} ${answer.text} ${turn.shop.name ?? ''}`))
  );
}
