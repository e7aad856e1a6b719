import { z } from 'zod';
import type { Product, Variant } from '../../../tools/products/product.ts';
import { optional } from '../../../tools/tool.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { isOneOf, mentions, mentionsAny } from '../../language/words.ts';
import { askedQuantity, unfounded, variantsIn } from './evidence.ts';
import { customersWords, few, howMany, pointer, sentenceRun } from './fields.ts';
import { definePart, type Sentences, type Speaking } from './part.ts';
import { hasAnyWord, hasEveryWord, midSentence, runOf, sentencesOf } from './sentences.ts';
import { price, spellingsOfVariant, stock, variantLabel } from './stock.ts';

/** The variants that a customer's words may mean, as "small" means S. */
function variantsCalled(words: string, variants: Variant[], voice: Voice): Variant[] {
  const inLabel = variants.filter((one) => mentions(variantLabel(one), words));
  // "Extra small" is not "small", and "navy blue" is not "blue".
  const isIt = (one: Variant) => isOneOf(words, spellingsOfVariant(one, voice));
  return inLabel.length > 0 ? inLabel : variants.filter(isIt);
}

/** Sentences of a description, with the product as their subject where the grammar is plain, or else under its name. */
function aboutProduct(item: string, text: string, isOpening: boolean, voice: Voice): string {
  const { pronouns, articles, verbs } = voice.language.replies.descriptions;
  const pronoun = pronouns.find((word) => text.startsWith(word));
  if (pronoun) return voice.say('productDoes', { item, text: text.slice(pronoun.length) });

  // One with no subject, such as "Holds 14 oz", does not run on from the name.
  const hasSubject = isOneOf(text.split(' ', 1)[0] ?? '', voice.language.asks.the ?? []);
  if (!isOpening)
    return hasSubject
      ? voice.say('productHas', { item, text: midSentence(text, voice) })
      : voice.say('fromDescription', { item, text });

  return articles.some((word) => text.startsWith(word)) && !mentionsAny(sentencesOf(text)[0] ?? '', verbs)
    ? voice.say('productIs', { item, text: midSentence(text, voice) })
    : voice.say('fromDescription', { item, text });
}

/**
 * Where a run of a description must start for its "It" to keep its meaning. That is the product only after a first sentence
 * that names it, and others that start with "It": in "Comes with a bag. It weighs 50 g" it is the bag.
 */
function startOf(description: string, from: number, { language }: Voice): number {
  const { pronouns, articles } = language.replies.descriptions;
  const sentences = sentencesOf(description).slice(0, from);
  const hasPronoun = (sentence: string) => pronouns.some((word) => sentence.startsWith(word));
  const subject = Math.max(
    sentences.findLastIndex((sentence) => !hasPronoun(sentence)),
    0,
  );
  const isProduct = subject === 0 && [...articles, ...pronouns].some((word) => description.startsWith(word));
  return isProduct || from > sentences.length ? from : subject + 1;
}

function described(
  { id, name, description }: Product,
  { lacks, ...run }: { lacks?: string; from?: number; to?: number },
  speaking: Speaking,
): Sentences {
  const { voice, turn, lastDescribed } = speaking;
  if (!description) return [{ text: voice.say('noDescription', { item: name }), needsPerson: 'find_out' }];

  const topic = turn.ownWords.topic(lacks);
  const isSilent = topic !== undefined && !hasAnyWord(`${name} ${description}`, topic);
  const from = run.from && startOf(description, run.from, voice);
  const text = isSilent && !from ? undefined : runOf(description, { from, to: run.to ?? run.from });
  const isPartly = topic !== undefined && !isSilent && !hasEveryWord(`${name} ${description}`, topic);
  speaking.lastDescribed = text && id;
  return [
    text && (lastDescribed === id ? text : aboutProduct(name, text, (from ?? 1) === 1, voice)),
    isSilent && { text: voice.say('notInDescription', { item: name, topic }), needsPerson: 'find_out' },
    isPartly && { text: voice.say('noMoreDetail'), needsPerson: 'find_out' },
  ];
}

export const productPart = definePart({
  schema: z
    .object({
      type: z.literal('product'),
      product: pointer.describe('Its id'),
      fields: few(z.enum(['stock', 'quantity', 'price', 'description'])).min(1),
      skus: optional(few(pointer)).describe('The variants asked about; leave out for all'),
      wanted: howMany.describe('How many of one variant they need, to say if there are enough'),
      lacks: customersWords,
      ...sentenceRun,
    })
    .describe(
      'stock: which options can be had, with prices, and others if one is sold out. quantity: the same with counts. from, to: sentences ' +
        'of the description. lacks: an option that no variant has or, with description, a feature that it does not mention; then give from only if a sentence bears on it.',
    ),

  say({ product: named, fields, skus, wanted, lacks, ...run }, speaking) {
    const { evidence, voice, turn } = speaking;
    const product = evidence.product(named);
    const { name, variants } = product;
    speaking.focus = { product: name };
    const matching = lacks ? variantsCalled(lacks, variants, voice) : [];
    const isLacking = !fields.includes('description') && lacks !== undefined && matching.length === 0;
    const option = turn.ownWords.find(lacks);
    if (isLacking && !option) unfounded(`The customer did not type "${lacks}". Copy their words exactly.`);
    const chosen = matching.length > 0 ? matching : variantsIn(product, skus);

    function onOffer(): Sentences {
      if (variants.length === 0) return price(product, [], voice);
      const hasCount = fields.includes('quantity') || wanted !== undefined;
      return isLacking || hasCount || fields.includes('stock')
        ? stock(product, chosen, voice, { hasCount, wanted: wanted && askedQuantity(wanted, turn) })
        : price(product, chosen, voice);
    }

    // One set of sentences tells the stock, the quantity and the price.
    const subjects = [...new Set(fields.map((field) => field === 'description'))];
    return [
      isLacking && voice.say('noSuchOption', { item: name, option }),
      ...subjects.flatMap((isDescription) =>
        isDescription ? described(product, { lacks, ...run }, speaking) : onOffer(),
      ),
    ];
  },
});
