import { z } from 'zod';
import { isAvailable, type Product, type Variant } from '../../../tools/products/product.ts';
import { optional } from '../../../tools/tool.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { isOneOf, mentions } from '../../language/words.ts';
import { optionsLabel } from '../../protocol/options.ts';
import { spellingsOf } from '../workflows/built-in/changes/items-meant.ts';
import { unfounded, variantsIn } from './evidence.ts';
import { customersWords, few, pointer, sentenceRun } from './fields.ts';
import { definePart, type Speaking } from './part.ts';
import type { Said } from './said.ts';
import { hasAnyWord, runOf } from './sentences.ts';

const MAX_IN_A_SENTENCE = 6;
const MAX_LINES = 20;

export const variantLabel = ({ sku, options }: Variant) => optionsLabel(options) || sku;

/** A variant with its product, such as "Rain jacket (M)". */
export function variantName({ name, variants }: Product, variant: Variant, voice: Voice): string {
  const isOnly = variants.length === 1 && !variant.options;
  return isOnly ? name : voice.say('withDetail', { name, detail: variantLabel(variant) });
}

const fitsASentence = (variants: Variant[]) =>
  variants.length <= MAX_IN_A_SENTENCE &&
  variants.every(({ options = {} }) => Object.keys(options).length <= 1);

/** The price that all of these variants have; undefined if they differ, or one has none. */
const sharedPrice = (variants: Variant[]) =>
  new Set(variants.map(({ price }) => price && Number(price))).size === 1 ? variants[0]?.price : undefined;

/** The variants that can be had, in one sentence where they are few and cost the same, or else as a list. */
function onSale(product: Product, variants: Variant[], voice: Voice, isInstead = false): string {
  const money = (amount?: string) => voice.money(amount, product.currency);
  const price = sharedPrice(variants);
  const values = { product: product.name, price: money(price), isInstead };
  if (fitsASentence(variants) && (price || variants.every((one) => !one.price)))
    return voice.say('comesIn', { ...values, variants: voice.list(variants.map(variantLabel)) });

  const cheapestFirst = variants.toSorted(
    (left, right) => Number(left.price ?? 0) - Number(right.price ?? 0),
  );
  if (fitsASentence(variants) && variants.every((one) => one.price)) {
    const priced = cheapestFirst.map((one) =>
      voice.say('withDetail', { name: variantLabel(one), detail: money(one.price) }),
    );
    return voice.say('comesInAt', { product: product.name, isInstead, variants: voice.list(priced) });
  }

  const lines = cheapestFirst
    .slice(0, MAX_LINES)
    .map((one) =>
      voice.say('variantLine', { variant: variantLabel(one), price: price ? undefined : money(one.price) }),
    );
  const more =
    variants.length > MAX_LINES ? [voice.say('moreItems', { count: variants.length - MAX_LINES })] : [];
  return voice.bullets(voice.say('comesInList', values), [...lines, ...more]);
}

function stock(
  product: Product,
  chosen: Variant[],
  hasCount: boolean,
  { voice }: Speaking,
): (Said | string)[] {
  const [inStock, soldOut] = [
    chosen.filter((one) => isAvailable(one)),
    chosen.filter((one) => !isAvailable(one)),
  ];
  const [only] = chosen.length === 1 ? chosen : [];
  const single = (variant: Variant) => ({
    item: variantName(product, variant, voice),
    price: voice.money(variant.price, product.currency),
    count: hasCount ? variant.stock : undefined,
  });

  if (inStock.length === 0) {
    const others = product.variants.filter((one) => isAvailable(one));
    const names =
      others.length === 0 ? [product.name] : soldOut.map((one) => variantName(product, one, voice));
    const text = voice.say('soldOut', { item: voice.list(names.slice(0, MAX_IN_A_SENTENCE)) });
    return [text, ...(others.length > 0 ? [onSale(product, others, voice, true)] : [])];
  }
  if (only) return [voice.say('inStock', single(only))];

  const available =
    hasCount && inStock.length <= MAX_IN_A_SENTENCE
      ? inStock.map((one) => voice.say('inStock', single(one)))
      : [onSale(product, inStock, voice)];
  const isWorthNaming =
    soldOut.length > 0 && (fitsASentence(soldOut) || chosen.length < product.variants.length);
  const labels = soldOut.slice(0, MAX_IN_A_SENTENCE).map(variantLabel);
  return [
    ...available,
    ...(isWorthNaming ? [voice.say('alsoSoldOut', { variants: voice.list(labels) })] : []),
  ];
}

/** The price alone, where there is one to name. A variant that is sold out is never priced without saying so. */
function price(product: Product, chosen: Variant[], speaking: Speaking): (Said | string)[] {
  const { voice } = speaking;
  if (chosen.every((one) => !one.price))
    return [{ text: voice.say('noPrice', { item: product.name }), needsPerson: true }];

  const shared = sharedPrice(chosen);
  const [first] = chosen;
  if (!shared || !first || (chosen.length > 1 && chosen.length < product.variants.length))
    return stock(product, chosen, false, speaking);

  const item = chosen.length === product.variants.length ? product.name : variantName(product, first, voice);
  const isSoldOut = !chosen.some((one) => isAvailable(one));
  const text = voice.say('priceOf', { item, price: voice.money(shared, product.currency) });
  return [text, ...(isSoldOut ? stock(product, chosen, false, speaking) : [])];
}

/** The variants that a customer's words may mean, as "small" means S. */
function variantsCalled(words: string, variants: Variant[], voice: Voice): Variant[] {
  const inLabel = variants.filter((one) => mentions(variantLabel(one), words));
  const spellings = ({ options = {} }: Variant) =>
    Object.values(options).flatMap((value) => spellingsOf(value, voice.words));
  // "Extra small" is not "small", and "navy blue" is not "blue".
  const isIt = (one: Variant) => isOneOf(words, spellings(one));
  return inLabel.length > 0 ? inLabel : variants.filter(isIt);
}

export const productPart = definePart({
  schema: z
    .object({
      type: z.literal('product'),
      product: pointer.describe('Its id'),
      fields: few(z.enum(['stock', 'quantity', 'price', 'description'])).min(1),
      skus: optional(few(pointer)).describe('The variants asked about; leave out for all'),
      lacks: customersWords,
      ...sentenceRun,
    })
    .describe(
      'stock: which options can be had, with prices, and others if one is sold out. from, to: sentences of the description. ' +
        'lacks: an option that no variant has or, with description, a feature that it does not mention.',
    ),

  say({ product: named, fields, skus, lacks, ...run }, speaking) {
    const { evidence, voice, turn } = speaking;
    const product = evidence.product(named);
    const { name, description, variants } = product;
    const matching = lacks ? variantsCalled(lacks, variants, voice) : [];
    const isLacking = !fields.includes('description') && lacks !== undefined && matching.length === 0;
    const option = turn.ownWords.find(lacks);
    if (isLacking && !option) unfounded(`The customer did not type "${lacks}". Copy their words exactly.`);
    const chosen = matching.length > 0 ? matching : variantsIn(product, skus);

    function sentencesOf(field: (typeof fields)[number]): (Said | string)[] {
      if (field === 'description') {
        if (!description) return [{ text: voice.say('noDescription', { item: name }), needsPerson: true }];
        const topic = turn.ownWords.topic(lacks);
        const told = voice.say('fromDescription', { item: name, text: runOf(description, run) });
        if (!topic || hasAnyWord(`${name} ${description}`, topic)) return [told];
        const silent = { text: voice.say('notInDescription', { item: name, topic }), needsPerson: true };
        return run.from ? [told, silent] : [silent];
      }
      if (variants.length === 0) return [{ text: voice.say('noPrice', { item: name }), needsPerson: true }];
      const isPriceAlone = !isLacking && !fields.includes('stock') && !fields.includes('quantity');
      return isPriceAlone
        ? price(product, chosen, speaking)
        : stock(product, chosen, fields.includes('quantity'), speaking);
    }

    return [
      isLacking && voice.say('noSuchOption', { item: name, option }),
      // One set of sentences tells the stock, the quantity and the price.
      ...[...new Set(fields.map((field) => (field === 'description' ? field : 'stock')))].flatMap(
        sentencesOf,
      ),
    ];
  },
});
