/** The placeholders of saved replies. It imports nothing, since the console bundles it. */

const ORDER_PLACEHOLDERS = [
  'order.number',
  'order.status',
  'order.date',
  'order.total',
  'order.items',
  'order.address',
  'order.carrier',
  'order.tracking_number',
  'order.tracking_link',
  'order.delivery_date',
] as const;

export const PLACEHOLDERS = ['customer', 'customer.email', 'me', 'shop', ...ORDER_PLACEHOLDERS] as const;

export type OrderPlaceholder = (typeof ORDER_PLACEHOLDERS)[number];
export type Placeholder = (typeof PLACEHOLDERS)[number];

/** `{name}`, or `{name|words}` with the words to use where it has no value. */
const KNOWN = `\\{(${PLACEHOLDERS.join('|').replaceAll('.', '\\.')})(?:\\|([^{}\\s][^{}\\n]{0,79}))?\\}`;

/** Whatever was probably meant as a placeholder, also in the double braces of other helpdesks. */
const MEANT = /\{{1,3} ?[\p{L}_][\p{L}\p{N}_. -]{0,60}(?:\|[^{}\n]{0,200})?\}{1,3}/gu;

/** The placeholders of a text in order, with where each stands. */
export const findPlaceholders = (text: string) =>
  [...text.matchAll(new RegExp(KNOWN, 'g'))].map(({ 0: written, 1: name, 2: fallback, index }) => ({
    name: name as Placeholder,
    fallback,
    start: index,
    end: index + written.length,
  }));

export const placeholdersIn = (text: string): Placeholder[] => [
  ...new Set(findPlaceholders(text).map(({ name }) => name)),
];

export const isOfOrder = (name: Placeholder): name is OrderPlaceholder => name.startsWith('order.');

export function unknownPlaceholdersIn(text: string): string[] {
  const known = new RegExp(`^${KNOWN}$`);
  return (text.match(MEANT) ?? []).filter((written) => !known.test(written));
}
