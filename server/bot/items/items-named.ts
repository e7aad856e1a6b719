/** Finds an order's items by the words of their names. */
import type { Item, Order } from '../../../tools/orders/order.ts';
import { foldWords } from '../../../tools/unicode.ts';
import { names } from '../../language/words.ts';

/** The words by which a customer may name an order's items. */
export function keywordsOf({ items = [] }: Pick<Order, 'items'>): string[] {
  return items
    .flatMap(({ name = '' }) => foldWords(name).split(' '))
    .filter((word) => Buffer.byteLength(word) > 2 && !/^(?:and|the|for|set|with|\d+)$/.test(word))
    .map((word) => word.replace(/(?<=...)s$/, ''));
}

/** The items that a text names best, by the most words of their names. */
export function itemsNamed(items: Item[], text: string): Item[] {
  // "Doll house" names the dollhouse, and not the doll as well.
  const found = keywordsOf({ items }).filter((word) => names(text, word));
  const isPart = (word: string) => found.some((other) => other !== word && other.includes(word));
  const count = (words: string[]) => words.filter((word) => names(text, word) && !isPart(word)).length;
  // An option tells two items of one name apart, and by itself is the weakest way to name one: "the grey one".
  const scores = items.map(
    (item) =>
      2 * count(keywordsOf({ items: [item] })) +
      count(Object.values(item.options ?? {}).filter(({ length }) => length > 2)),
  );
  const best = Math.max(1, ...scores);
  return items.filter((_, at) => scores[at] === best);
}
