/** A sign that opens a picker, with what has been typed after it. */
export interface Trigger {
  start: number;
  end: number;
  query: string;
}

/** The last `sign` on the caret's line that starts a word, if any. One inside a word, a date or an address does not count. */
export function triggerAt(sign: '/' | '@', text: string, caret: number): Trigger | undefined {
  const before = text.slice(0, caret);
  const start = [...before.matchAll(new RegExp(`(?<!\\S)${sign}(?!\\s)`, 'g'))].at(-1)?.index;
  if (start === undefined || before.includes('\n', start)) return undefined;
  return { start, end: caret, query: before.slice(start + 1) };
}

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/\S+/g) ?? [];
