import type { Problem } from '../evidence.ts';

const MACHINERY = new RegExp(
  [
    String.raw`<\/?(?!br\b|https?:)[a-z_]{2,40}(?:[ =][^<>]{0,200})?>`,
    String.raw`<\/?(?:tool|think|function)|<[|｜]|\[\/?(?:tool_\w{1,20}|inst)\]`,
    String.raw`\{\s{0,20}(?:["'{]|$)|"\w{1,40}" ?: ?["{[\d]|\x60{3}`,
    String.raw`\b(?:(?:get|list|search|tool|function)_[a-z_]{2,40}|hand_off)\b(?![@/]|\.\w)|\b[a-z]{1,20}_[a-z_]{1,40}\(`,
  ].join('|'),
  'i',
);

/** Tags, calls and JSON that were meant for the server. It reads the text as written, marks and all. */
export function machinery(sentence: string): Problem[] {
  const leak = MACHINERY.exec(sentence.replace(/https?:\S+/g, ''));
  return leak ? [{ kind: 'machinery', claim: leak[0].trim() }] : [];
}
