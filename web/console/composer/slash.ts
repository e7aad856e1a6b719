import type { SavedReply } from '../../../server/protocol/desk.ts';
import { type Trigger, triggerAt, wordsOf } from './trigger.ts';

export const slashAt = (text: string, caret: number) => triggerAt('/', text, caret);

/**
 * The saved replies that a slash asks for: by title first, then by text. Undefined if it is no request at all, as with a
 * path in the middle of a sentence.
 */
export function repliesFor({ start, query }: Trigger, replies: SavedReply[]): SavedReply[] | undefined {
  const words = wordsOf(query);
  const has = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const exact = replies.filter(({ title }) => wordsOf(title).join() === words.join());
  const byTitle = [...new Set([...exact, ...replies.filter(({ title }) => has(title))])];

  if (start > 0 && /[\s/]/.test(query)) return byTitle.length > 0 ? byTitle : undefined;
  return [...new Set([...byTitle, ...replies.filter(({ title, text }) => has(`${title} ${text}`))])];
}
