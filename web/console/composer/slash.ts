import type { SavedReply } from '../../../server/protocol/desk.ts';

export interface Slash {
  start: number;
  end: number;
  query: string;
}

/** The `/word` that ends at the caret, if any. A slash inside a word, a date or a URL does not count. */
export function slashAt(text: string, caret: number): Slash | undefined {
  const query = /(?:^|\s)\/([^\s/]*)$/.exec(text.slice(0, caret))?.[1];
  return query === undefined ? undefined : { start: caret - query.length - 1, end: caret, query };
}

/** The saved replies that match a query: by title first, then by text. */
export function matching(replies: SavedReply[], query: string): SavedReply[] {
  const has = (text: string) => text.toLowerCase().includes(query.toLowerCase());
  return [
    ...new Set([...replies.filter(({ title }) => has(title)), ...replies.filter(({ text }) => has(text))]),
  ];
}

/** Fills in a saved reply's names. With no customer name, "Hi {customer}," becomes "Hi,", in any language. */
export function filledIn(text: string, names: { customer: string | undefined; me: string }): string {
  return text
    .replace(/( ?)\{(customer|me)\}/g, (_match, space: string, key: keyof typeof names) =>
      names[key] ? space + names[key] : '',
    )
    .trim();
}
