import { hasQuestion, isOneOf, mentionsAny, splitAt } from '../../language/words.ts';
import type { Speaking } from './part.ts';
import { hasEveryWord, stemsOf } from './sentences.ts';

/**
 * The parts of a passage's title that narrow a quotation from it; undefined if none does. "These cannot be returned"
 * needs the heading "Sale items", and "Postage is $5" can do without "Shipping costs". A word narrows unless it is known not to.
 */
export function headingFor(
  title: string,
  text: string,
  { voice, turn, quoted }: Speaking,
): string | undefined {
  const { yes, no, plainHeadings, subjects } = voice.language.replies;
  const names = title.split(': ');
  const section = names.pop() ?? '';

  function narrows(name: string, ...context: string[]): boolean {
    const around = [turn.text, ...quoted, ...context].join(' ');
    const evident = subjects.flatMap((one) =>
      mentionsAny(around, [...one.names, ...one.signs]) ? one.names : [],
    );
    const isKnown = (words: string) =>
      hasEveryWord([...context, ...plainHeadings].join(' '), splitAt(words, evident).join(' '), stemsOf);

    // A heading that lists single words, such as "Returns and refunds", is over sentences on any one of them.
    const listed = splitAt(name, [',', ...voice.words.and]).map((word) => word.trim());
    const isList = listed.every((word) => /^\p{L}+$/u.test(word));
    return !(isList ? listed : [name]).some(isKnown);
  }

  // A passage's "Yes" or "No" answers its own heading, and not the customer.
  const isAnswer =
    hasQuestion(section) || isOneOf(text.split(/[,.!，。！—–:;]/, 1)[0] ?? '', [...yes, ...no]);
  const kept = [
    ...names.filter((name) => narrows(name, text, section)),
    ...(isAnswer || narrows(section, text) ? [section] : []),
  ];
  return kept.length > 0
    ? kept.reduceRight((heading, above) => voice.say('subheading', { above, heading }))
    : undefined;
}
