import type { Evidence, Problem } from '../evidence.ts';

const MACHINERY = new RegExp(
  [
    String.raw`<\/?(?!br\b|https?:)[a-z_]{2,40}(?:[ =][^<>]{0,200})?>`,
    String.raw`<\/?(?:tool|think|function)|<[|｜]|\[\/?(?:tool_\w{1,20}|inst)\]`,
    String.raw`\{\s{0,20}(?:["'{]|$)|"\w{1,40}" ?: ?["{[\d]|\x60{3}`,
    String.raw`\b(?:(?:get|list|search|tool|function)_[a-z_]{2,40}|hand_off)\b(?![@/]|\.\w)|\b[a-z]{1,20}_[a-z_]{1,40}\(`,
  ].join('|'),
  'i',
);

/** The shape of any tool's name, unless it is part of an address. */
const SNAKE_CASE = /(?<![a-z\d@/.-]|[a-z\d]_)[a-z]{2,20}(?:_[a-z]{2,20}){1,5}(?![a-z\d]|\S{0,64}@)/gi;

/** Tags, calls, names of tools and JSON that were meant for the server. It reads the text as written. */
export function machinery(sentence: string, evidence: Evidence): Problem[] {
  const text = sentence.replace(/https?:\S+/g, '').replaceAll('\\_', '_');
  const leak = MACHINERY.exec(text)?.[0] ?? unknownName(text, evidence);
  return leak ? [{ kind: 'machinery', claim: leak.trim() }] : [];
}

function unknownName(text: string, { orders, documents, mentionedOrderIds }: Evidence): string | undefined {
  const names = text.match(SNAKE_CASE);
  if (!names) return undefined;

  const known = JSON.stringify([orders, documents, mentionedOrderIds]).toLowerCase();
  return names.find((name) => !known.includes(name.toLowerCase()));
}
