/** An order's items as a message may name them, what it wants done with them, and the options that it asks for. */

import { keyOf, linesOf } from '../../../tools/changes/items.ts';
import type { Order } from '../../../tools/orders/order.ts';
import { type Variant, wordsOf } from '../../../tools/products/product.ts';
import type { ChangeWords } from '../../language/packs/change-words.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { mentions, mentionsAny, names, splitAt } from '../../language/words.ts';

export interface Pickable {
  key: string;
  label: string;
  /** The words of the item's name that no other item's has. */
  keywords: string[];
  left: number;
}

/** The order's items that can go back, each once. */
export function pickablesOf(order: Order | undefined): Pickable[] {
  const lines = (order ? linesOf(order) : [])
    .filter(({ left }) => left > 0)
    .map((line) => ({ ...line, words: wordsOf(line.name ?? '') }));

  return [...new Map(lines.map((line) => [keyOf(line), line.name ?? keyOf(line)]))].map(([key, name]) => {
    const others = lines.filter((line) => keyOf(line) !== key);
    const taken = others.flatMap((line) => line.words);
    const words = wordsOf(name);
    return {
      key,
      label: others.some((line) => line.name === name) ? `${name} (${key})` : name,
      keywords: words.filter(
        (word) => !taken.includes(word) && (Buffer.byteLength(word) > 3 || word === words.at(-1)),
      ),
      left: lines.filter((line) => keyOf(line) === key).reduce((all, { left }) => all + left, 0),
    };
  });
}

/** Whether the customer wants a return or an exchange; undefined if the message names neither or both. */
export function returnOrExchangeIn(
  text: string,
  { words, language }: Voice,
): 'return_items' | 'exchange_items' | undefined {
  const [isReturn, isExchange] = [mentionsAny(text, words.returning), mentionsAny(text, words.exchanging)];
  if (isReturn === isExchange || (isExchange && mentionsAny(text, language.replies.negations)))
    return undefined;
  return isReturn ? 'return_items' : 'exchange_items';
}

/** An option's value, and the other words for it: "large" for "L". */
export const spellingsOf = (value: string, { sizes }: ChangeWords) => [
  value,
  ...(sizes[value.toUpperCase()] ?? []),
];

/** The values of options that a text names, the longest spelling first. "Extra large" does not name L as well. */
export function optionsNamed(text: string, values: string[], words: ChangeWords): string[] {
  const spellings = [...new Set(values)]
    .flatMap((value) => spellingsOf(value, words).map((word) => ({ value, word })))
    .sort((left, right) => right.word.length - left.word.length);

  // The ends of "it's" and "I'm" are no sizes.
  let said = text.replace(/['’]\w+/g, '');
  return spellings.flatMap(({ value, word }) => {
    if (!mentions(said, word) && !(/\d/.test(word) && names(said, word))) return [];
    said = splitAt(said, [word]).join(' ');
    return value;
  });
}

/** The current variant's options, overridden by those that the text names; undefined if it names none. */
export function optionsMeant(text: string, variants: Variant[], current: Variant, words: ChangeWords) {
  const changed = Object.entries(current.options ?? {}).flatMap(([name, old]) => {
    const values = variants.flatMap(({ options }) => options?.[name] ?? []).filter((value) => value !== old);
    const [best] = optionsNamed(text, values, words);
    return best ? [[name, best] as const] : [];
  });
  return changed.length > 0 ? { ...current.options, ...Object.fromEntries(changed) } : undefined;
}
