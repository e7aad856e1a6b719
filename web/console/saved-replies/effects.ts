import type { SavedReply } from '../../../server/protocol/desk.ts';

/** What a saved reply does to the conversation once it is sent. */
export type Effects = Pick<SavedReply, 'tags' | 'resolves'>;

/** Effects in words, such as `Tags it “refund” and resolves it`; empty if there are none. */
export function effectsOf({ tags, resolves }: Effects): string {
  if (tags.length === 0) return resolves ? 'Resolves it' : '';
  return `Tags it ${tags.map((tag) => `“${tag}”`).join(', ')}${resolves ? ' and resolves it' : ''}`;
}
