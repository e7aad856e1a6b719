/** Tells the words that name a product or its options from those that ask something about it. */
import { SMALL_WORDS } from '../../../../tools/knowledge/small-words.ts';
import { runsOf } from '../../../../tools/knowledge/terms.ts';
import { hasPhrase, type Topic, topicsOf } from '../../../../tools/knowledge/topics.ts';
import { STOP_WORDS } from '../../../../tools/knowledge/vocabulary.ts';
import { type Product, wordsOf } from '../../../../tools/products/product.ts';
import type { Voice } from '../../../language/packs/voice.ts';
import { Speller } from '../../../language/router/speller.ts';
import { splitAt } from '../../../language/words.ts';
import { optionsNamed } from '../../items/items-meant.ts';
import { spellingsOfVariant } from '../../parts/stock.ts';

/** The most words that describe a product between "the" and its name, as in "the light gauge strings". */
const MAX_MODIFIERS = 2;
const DETERMINERS = ['the', 'your', 'those', 'these'];

/** The fewest letters that a short form keeps, and that it drops: "mic" for "microphone". */
const SHORT_FORM = { kept: 3, dropped: 5 };

/** What goods are sold in, which a customer may call any product by: "the big bag". */
export const PACKAGING = new Set(
  'bag bottle box bundle jar kit model pack packet pair piece set tin tub tube version'.split(' '),
);

/** Gives a test of whether a word is one of a name's, also in another form, as a synonym, shortened or misspelt. */
export function isWordOf(name: string): (word: string) => boolean {
  const words = wordsOf(name);
  const has = hasPhrase(name);
  const speller = new Speller(runsOf(name), []);
  const shortens = (short: string, long: string) =>
    short.length >= SHORT_FORM.kept &&
    long.length - short.length >= SHORT_FORM.dropped &&
    long.startsWith(short);
  return (word) =>
    !STOP_WORDS.has(word) &&
    (has(speller.mend(word)) ||
      topicsOf([word]).some(
        ({ same, isLight }) => has(same) || (!isLight && words.some((one) => shortens(word, one))),
      ));
}

/** The variants that have most of the options that a text names. Empty if it names none. */
export function skusNamed(text: string, { name, variants }: Product, { words }: Voice): string[] {
  const options = variants.map(({ options = {} }) => Object.values(options));
  const inFull = optionsNamed(splitAt(text, [name]).join(' '), options.flat(), words);
  // "The 10" is the 10 inch.
  const figures = Array.from(text.matchAll(/\bthe (\d+(?:\.\d+)?)/gi), ([, figure]) => Number(figure));
  const isNamed = (value: string) => inFull.includes(value) || figures.includes(Number.parseFloat(value));
  const counts = options.map((values) => values.filter(isNamed).length);
  const most = Math.max(1, ...counts);
  return variants.filter((_, at) => counts[at] === most).map(({ sku }) => sku);
}

/** A text's words, without those that say which product or variant is meant. */
export function wordsBesides({ name, variants }: Product, text: string, voice: Voice): string[] {
  const words = runsOf(text);
  const isOfName = isWordOf(name);
  const hasOption = hasPhrase(variants.flatMap((one) => spellingsOfVariant(one, voice)).join(' '));
  const isNaming = words.map(
    (word) => isOfName(word) || PACKAGING.has(word) || topicsOf([word]).some(({ same }) => hasOption(same)),
  );

  for (const [at, word] of words.entries()) {
    if (!DETERMINERS.includes(word)) continue;
    const phrase = words.slice(at + 1, at + 2 + MAX_MODIFIERS);
    const modifiers = phrase.slice(0, Math.max(0, phrase.findIndex(isOfName)));
    if (!modifiers.some((one) => STOP_WORDS.has(one))) isNaming.fill(true, at + 1, at + 1 + modifiers.length);
  }
  return words.filter((_, at) => !isNaming[at]);
}

/** The topics of these words that an answer must have. */
export function topicsIn(words: string[], { language }: Voice): Topic[] {
  const small = SMALL_WORDS.get(language.tag);
  return topicsOf(words.filter((word) => !small?.has(word) && !/^[a-z]$/.test(word))).filter(
    ({ isLight }) => !isLight,
  );
}

/** What a text asks about a product, besides naming it and its options. */
export function topicsAsked(product: Product, text: string, voice: Voice): Topic[] {
  const options = product.variants.flatMap((variant) => Object.values(variant.options ?? {}));
  // Chinese has no breaks between words, so the name may still be among them.
  const isOwn = hasPhrase([product.name, ...options].join(' '));
  return topicsIn(wordsBesides(product, text, voice), voice).filter(({ same }) => !isOwn(same));
}
