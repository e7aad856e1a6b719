import { hasQuestion, isOneOf, mentionsAny, splitAt } from '../../language/words.ts';
import type { Speaking } from './part.ts';
import { hasEveryWord, stemsOf } from './sentences.ts';

/**
 * The parts of a passage's title that narrow a quotation from it; undefined if none does. "These cannot be returned"
 * needs the heading "Sale items", and "Postage is $5" can do without "Shipping costs". A word narrows unless it is known not to.
 */
export function headingFor(title: string, text: string, { voice, turn }: Speaking): string | undefined {
  const { yes, no, plainHeadings, subjects } = voice.language.replies;
  const evident = subjects
    .filter((words) => mentionsAny(text, words) || mentionsAny(turn.text, words))
    .flat();

  function narrows(name: string, said: string): boolean {
    const isSaid = (words: string) => hasEveryWord(said, words, stemsOf);
    // A heading that lists single words, such as "Email, phone and store", is over sentences on any one of them.
    const listed = splitAt(name, [',', ...voice.words.and]).map((word) => word.trim());
    const isList = listed.length > 2 && listed.every((word) => /^\p{L}+$/u.test(word));
    if (isList && listed.some((word) => hasEveryWord(text, word, stemsOf))) return false;
    return !isSaid(splitAt(name, evident).join(' '));
  }

  const said = [text, ...plainHeadings].join(' ');
  const names = title.split(': ');
  const section = names.pop() ?? '';
  // A passage's "Yes" or "No" answers its own heading, and not the customer.
  const isAnswer =
    hasQuestion(section) || isOneOf(text.split(/[,.!，。！—–:;]/, 1)[0] ?? '', [...yes, ...no]);

  const own = isAnswer || narrows(section, said) ? [section] : [];
  const kept = [...names.filter((name) => narrows(name, [said, ...own].join(' '))), ...own];
  return kept.length > 0
    ? kept.reduceRight((heading, above) => voice.say('subheading', { above, heading }))
    : undefined;
}
