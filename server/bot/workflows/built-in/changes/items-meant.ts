/** Works out which items a message is about, how many, and what it wants done with them. */

import type { WantedItem } from '../../../../../tools/changes/change.ts';
import { keyOf, linesOf } from '../../../../../tools/changes/items.ts';
import type { Order } from '../../../../../tools/orders/order.ts';
import { type Variant, wordsOf } from '../../../../../tools/products/product.ts';
import { foldWords } from '../../../../../tools/unicode.ts';
import { countIn } from '../../../../language/numbers.ts';
import type { ChangeWords } from '../../../../language/packs/change-words.ts';
import type { Voice } from '../../../../language/packs/voice.ts';
import { mentions, mentionsAny, names, splitAt } from '../../../../language/words.ts';

/** How much of a message is searched for items. A request names them early, and the rest would only cost time. */
const READ_LENGTH = 500;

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

/** The quantity that a clause gives before an item's name. "The bottle for a bigger one" gives none. */
function quantityIn(
  clause: string,
  { keywords, left }: Pickable,
  { counts, everything }: ChangeWords,
): number | undefined {
  const text = foldWords(clause);
  const before = text.slice(
    0,
    Math.min(...keywords.map((word) => text.indexOf(word)).filter((at) => at >= 0)),
  );
  if (mentionsAny(before, everything)) return left;

  const quantity = countIn(before, counts) ?? 0;
  return quantity >= 1 && quantity <= left ? quantity : undefined;
}

/** The items that a text names, each with a quantity only if the text gives one. */
export function itemsMeant(text: string, items: Pickable[], words: ChangeWords): WantedItem[] {
  const [wanted = '', ...excepted] = splitAt(text.slice(0, READ_LENGTH), words.except);
  const isIn = (part: string, { keywords }: Pickable) => keywords.some((word) => names(part, word));
  const allowed = items.filter((item) => isIn(wanted, item) || !isIn(excepted.join(), item));

  // Without an "and", what follows the first item is a remark: "the shirt, the cap is fine". One left out can be added.
  const clauses = splitAt(wanted, [...words.and, ',', '，', '.', '。', '、']).filter((part) =>
    allowed.some((item) => isIn(part, item)),
  );
  const isList = mentionsAny(wanted, words.and) || wanted.includes('、');
  const named = allowed.flatMap((item) => {
    const clause = clauses.slice(0, isList ? undefined : 1).find((part) => isIn(part, item));
    return clause === undefined ? [] : { item: item.key, quantity: quantityIn(clause, item, words) };
  });
  const isAll = named.length === 0 && mentionsAny(wanted, words.everything);
  const isExceptionClear = excepted.length === 0 || allowed.length < items.length;
  return isAll && isExceptionClear ? allowed.map(({ key, left }) => ({ item: key, quantity: left })) : named;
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
