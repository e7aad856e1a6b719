/** The sentences on which variants of a product can be had, and at what price. */
import { isAvailable, isInStock, type Product, type Variant } from '../../../tools/products/product.ts';
import type { Voice } from '../../language/packs/voice.ts';
import { optionsLabel } from '../../protocol/options.ts';
import { spellingsOf } from '../items/items-meant.ts';
import type { Sentences } from './part.ts';

const MAX_IN_A_SENTENCE = 6;
const MAX_LINES = 20;

export const variantLabel = ({ sku, options }: Variant) => optionsLabel(options) || sku;

/** A variant with its product, such as "Rain jacket (M)". */
export function variantName({ name, variants }: Product, variant: Variant, voice: Voice): string {
  const isOnly = variants.length === 1 && !variant.options;
  return isOnly ? name : voice.say('withDetail', { name, detail: variantLabel(variant) });
}

const isAwaited = (variant: Variant) => variant.isOnBackOrder === true && isAvailable(variant);

const fitsASentence = (variants: Variant[]) =>
  variants.length <= MAX_IN_A_SENTENCE &&
  variants.every(({ options = {} }) => Object.keys(options).length <= 1);

/** The price that all of these variants have; undefined if they differ, or one has none. */
const sharedPrice = (variants: Variant[]) =>
  new Set(variants.map(({ price }) => price && Number(price))).size === 1 ? variants[0]?.price : undefined;

/** Every word for a variant's options, as "small" is one for S. */
export const spellingsOfVariant = ({ options = {} }: Variant, voice: Voice) =>
  Object.values(options).flatMap((value) => spellingsOf(value, voice.words));

/** The variants that can be had, in one sentence where they are few, or else as a list. */
function onSale(
  product: Product,
  variants: Variant[],
  voice: Voice,
  { isInstead = false, hasCount = false } = {},
): string {
  const money = (amount?: string) => voice.money(amount, product.currency);
  const price = sharedPrice(variants);
  const values = { product: product.name, price: money(price), isInstead };
  const labelled = (one: Variant, ownPrice?: string) => {
    const isCounted = hasCount && one.stock !== undefined;
    const detail = isCounted ? voice.say('stockCount', { count: one.stock, price: ownPrice }) : ownPrice;
    return detail ? voice.say('withDetail', { name: variantLabel(one), detail }) : variantLabel(one);
  };

  const cheapestFirst = variants.toSorted(
    (left, right) => Number(left.price ?? 0) - Number(right.price ?? 0),
  );
  if (fitsASentence(variants)) {
    const labels = cheapestFirst.map((one) => labelled(one, price ? undefined : money(one.price)));
    return voice.say('comesIn', { ...values, variants: voice.list(labels), count: labels.length });
  }

  const lines = cheapestFirst
    .slice(0, MAX_LINES)
    .map((one) =>
      voice.say('variantLine', { variant: labelled(one), price: price ? undefined : money(one.price) }),
    );
  const more =
    variants.length > MAX_LINES ? [voice.say('moreItems', { count: variants.length - MAX_LINES })] : [];
  return voice.bullets(voice.say('comesInList', values), [...lines, ...more]);
}

/** Whether to give stock figures, and how many the customer wants, if they said. */
interface Counting {
  hasCount?: boolean;
  wanted?: number;
}

function stockAtHand(
  product: Product,
  chosen: Variant[],
  voice: Voice,
  { hasCount, wanted }: Counting = {},
): Sentences {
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
    const others = product.variants.filter((one) => isInStock(one));
    const names = !product.variants.some((one) => isAvailable(one))
      ? [product.name]
      : soldOut.map((one) => variantName(product, one, voice));
    const text = voice.say('soldOut', { item: voice.list(names.slice(0, MAX_IN_A_SENTENCE)) });
    return [text, ...(others.length > 0 ? [onSale(product, others, voice, { isInstead: true })] : [])];
  }

  const names = inStock.map((one) => [product.name, ...spellingsOfVariant(one, voice)]);
  const settles = { question: 'inStock', answer: 'yes', names } as const;
  if (only) {
    const missing = wanted && only.stock !== undefined ? Math.max(0, wanted - only.stock) : undefined;
    return [
      { text: voice.say('inStock', single(only)), settles },
      missing !== undefined && voice.say('enoughFor', { wanted, missing }),
    ];
  }

  const isWorthNaming =
    soldOut.length > 0 && (fitsASentence(soldOut) || chosen.length < product.variants.length);
  const labels = soldOut.slice(0, MAX_IN_A_SENTENCE).map(variantLabel);
  return [
    { text: onSale(product, inStock, voice, { hasCount }), settles },
    ...(isWorthNaming ? [voice.say('alsoSoldOut', { variants: voice.list(labels) })] : []),
  ];
}

export function stock(product: Product, chosen: Variant[], voice: Voice, counting?: Counting): Sentences {
  const awaited = chosen.filter(isAwaited);
  const uncounted = chosen.filter((one) => one.isStockUnknown && isAvailable(one) && !isAwaited(one));
  const rest = chosen.filter((one) => !awaited.includes(one) && !uncounted.includes(one));
  if (rest.length === chosen.length) return stockAtHand(product, chosen, voice, counting);

  const named = (some: Variant[]) =>
    some.length === product.variants.length
      ? product.name
      : voice.say('withDetail', { name: product.name, detail: voice.list(some.map(variantLabel)) });
  const price = voice.money(sharedPrice(uncounted), product.currency);
  return [
    ...(rest.length > 0 ? stockAtHand(product, rest, voice, counting) : []),
    awaited.length > 0 && voice.say('onBackOrder', { item: named(awaited) }),
    uncounted.length > 0 && price && voice.say('priceOf', { item: named(uncounted), price }),
    uncounted.length > 0 && {
      text: voice.say('stockUnknown', { item: named(uncounted) }),
      needsPerson: 'find_out',
    },
  ];
}

/** The price alone, where there is one to name. A variant that is sold out is never priced without saying so. */
export function price(product: Product, chosen: Variant[], voice: Voice): Sentences {
  if (chosen.every((one) => !one.price))
    return [{ text: voice.say('noPrice', { item: product.name }), needsPerson: 'find_out' }];

  const shared = sharedPrice(chosen);
  const [first] = chosen;
  if (!shared || !first || (chosen.length > 1 && chosen.length < product.variants.length))
    return stock(product, chosen, voice);

  const item = chosen.length === product.variants.length ? product.name : variantName(product, first, voice);
  const isSoldOut = !chosen.some((one) => isAvailable(one));
  const text = voice.say('priceOf', { item, price: voice.money(shared, product.currency) });
  return [text, ...(isSoldOut ? stock(product, chosen, voice) : [])];
}
