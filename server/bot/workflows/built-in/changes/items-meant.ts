/** Works out which items a message is about, how many, and what it wants done with them. */

import type { WantedItem } from '../../../../../tools/changes/change.ts';
import { keyOf, linesOf } from '../../../../../tools/changes/items.ts';
import type { Order } from '../../../../../tools/orders/order.ts';
import { type Variant, wordsOf } from '../../../../../tools/products/product.ts';
import { foldWords } from '../../../../../tools/unicode.ts';
import type { Span } from '../../../../language/extract/text.ts';
import { countIn } from '../../../../language/numbers.ts';
import type { ChangeWords } from '../../../../language/packs/change-words.ts';
import type { Voice } from '../../../../language/packs/voice.ts';
import { endsOf, mentions, mentionsAny, names, splitAt } from '../../../../language/words.ts';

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

/** A clause that names an item, or several that make a list. */
interface Mention {
  wanted: WantedItem[];
  /** Whether its items stay, are to go back, or are only spoken of. */
  purpose: 'keep' | 'send' | 'none';
  /** Whether it holds nothing but names, so that a later clause may say what they are for. */
  isBare: boolean;
}

const STOPS = /[.;!?。；！？\n]/;
const COMMAS = [',', '，', '、'];

/** Where an item's name begins and ends in a folded clause; undefined if the clause does not name it. */
function spanOf(clause: string, { keywords }: Pickable): Span | undefined {
  const named = keywords.filter((word) => names(clause, word));
  if (named.length === 0) return undefined;

  // A name that was typed with other spaces is not found as it stands, and then takes the whole clause.
  const spans = named.map((word) => ({ start: clause.indexOf(word), end: clause.indexOf(word) + word.length }));
  const found = spans.filter(({ start }) => start >= 0);
  if (found.length === 0) return { start: 0, end: clause.length };
  return { start: Math.min(...found.map(({ start }) => start)), end: Math.max(...found.map(({ end }) => end)) };
}

/** Reads one clause. It is about one item: the first after its verb, or else its first. */
function readClause(clause: string, items: Pickable[], { words, language }: Voice) {
  const [verbEnd = 0] = endsOf(clause, [...words.returning, ...words.exchanging]);
  const named = items
    .flatMap((item) => {
      const span = spanOf(clause, item);
      return span ? { item, ...span } : [];
    })
    .sort((left, right) => left.start - right.start);
  const { item, start = 0, end = 0 } = named.find((one) => one.start >= verbEnd) ?? named[0] ?? {};

  const lead = clause.slice(0, start);
  const tail = clause.slice(end).replace(/^[a-z]+/, '').trim();
  const isDenied = mentionsAny(clause.slice(0, item || verbEnd ? Math.max(start, verbEnd) : undefined), language.replies.negations);
  const ahead = [...words.beforeItem, ...words.only, ...words.everything, ...words.counts.flat(), ...wordsOf(item?.label ?? '')];
  const hasOwnVerb = verbEnd > 0 && verbEnd <= start;
  return {
    wanted: item && { item: item.key, quantity: quantityIn(clause, item, words) },
    hasVerb: verbEnd > 0,
    hasOwnVerb,
    isKept: isDenied || mentionsAny(clause, words.keeping),
    opensWithName: !hasOwnVerb && !/\p{L}/u.test(splitAt(lead, ahead).join('')),
    endsWithName: tail === '' || (splitAt(tail, words.afterItem)[0] === ''),
  };
}

/** The mentions of items in a text, and whether it asks for everything. */
function mentionsIn(text: string, items: Pickable[], voice: Voice) {
  const { words } = voice;
  const found: Mention[] = [];
  let [isAll, hasUnreadException] = [false, false];

  for (const sentence of text.split(STOPS)) {
    for (const [index, stretch] of splitAt(sentence, words.except).entries()) {
      let list: Mention | undefined;
      const before = found.length;

      for (const clause of splitAt(stretch, [...words.and, ...COMMAS]).map(foldWords)) {
        const { wanted, hasVerb, hasOwnVerb, isKept, opensWithName, endsWithName } = readClause(clause, items, voice);
        const isExcepted = index > 0 && !hasOwnVerb && found.length === before;
        const purpose = isKept || isExcepted ? 'keep' : hasVerb ? 'send' : 'none';
        isAll ||= !isKept && mentionsAny(clause, words.everything) && (!wanted || isExcepted);
        if (!wanted) {
          if (clause) list = undefined;
        } else if (list && opensWithName && (list.isBare || (endsWithName && !isKept && !hasVerb))) {
          list.wanted.push(wanted);
          if (list.purpose === 'none') list.purpose = purpose;
          list.isBare &&= endsWithName;
        } else {
          list = { wanted: [wanted], purpose, isBare: opensWithName && endsWithName };
          found.push(list);
        }
      }
      hasUnreadException ||= index > 0 && found.length === before;
    }
  }
  return { found, isAll: isAll && !hasUnreadException };
}

export interface ItemsRead {
  /** The items that are plainly meant, each with a quantity only if the text gives one. */
  wanted: WantedItem[];
  /** The keys of the items that the text turns down. */
  kept: string[];
  /** The keys of all the items that it names. */
  named: string[];
}

/** Reads which items a text means. One that is named only in a remark is not meant, since it can still be added. */
export function readItems(whole: string, items: Pickable[], voice: Voice): ItemsRead {
  const text = splitAt(whole.slice(0, READ_LENGTH), voice.words.noMore).join(' ');
  const { found, isAll } = mentionsIn(text, items, voice);
  const having = (purpose: Mention['purpose']) => found.filter((one) => one.purpose === purpose);
  const kept = having('keep').flatMap(({ wanted }) => wanted.map(({ item }) => item));

  // With no verb to go by, "the shirt, the cap is fine" means the shirt, and two remarks mean neither.
  const remarks = having('none');
  const bare = remarks.filter(({ isBare }) => isBare);
  const meant = [having('send'), bare, remarks.length === 1 && !isAll ? remarks : []].find((some) => some.length > 0);
  const everything = isAll ? items.map(({ key, left }) => ({ item: key, quantity: left })) : [];
  const wanted = meant?.flatMap((one) => one.wanted) ?? everything;

  return {
    wanted: [...new Map(wanted.map((one) => [one.item, one])).values()].filter(({ item }) => !kept.includes(item)),
    kept,
    named: items.filter((item) => spanOf(foldWords(text), item)).map(({ key }) => key),
  };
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
