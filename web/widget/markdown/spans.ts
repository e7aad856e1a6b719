/** The Markdown within a line. Whatever is not understood stays as it was written. */
import { type SafeLink, safeLink } from './links.ts';

export type Span = string | { tag: 'strong' | 'em' | 'code'; spans: Span[] } | ({ tag: 'a' } & SafeLink);

type Rule = [pattern: RegExp, read: (...groups: string[]) => Span[]];

/** The inline rules. Marks open only at a word's start, which spares `m***@example.com`, `2*3*4` and `order_id`. */
const RULES: Rule[] = [
  [/\\([!-/:-@[-`{-~])/y, (sign = '') => [sign]],
  [/`([^`]+)`/y, (code = '') => [{ tag: 'code', spans: [code] }]],
  [/(!?)\[([^[\]]*)\]\(((?:[^\s()]|\([^\s()]*\))*)(?: "[^"]*")?\)/y, readLink],
  [/<(https?:\/\/[^\s<>]+)>/iy, readAddress],
  [/\b(https?:\/\/[\w#-&+-;=?@~!]*[\w/=#-])/iy, readAddress],
  [
    /(?<![\w*])\*\*(?=\*?[^\s*])(.+?)(?<=\S)\*\*(?!\*)/y,
    (text = '') => [{ tag: 'strong', spans: parseSpans(text) }],
  ],
  [
    /(?<![\w*])([*_])(?=[^\s*_])(.+?)(?<=[^\s*_])\1(?![\w*])/y,
    (_mark, text = '') => [{ tag: 'em', spans: parseSpans(text) }],
  ],
];

const MAY_START_A_RULE = /[\\`![<*_]|https?:/gi;

/** Reads a link. An image becomes its description, since fetching it would tell its host who is reading. */
function readLink(isImage = '', text = '', address = ''): Span[] {
  const label = text.replace(/[*`]/g, '');
  const link = isImage ? undefined : safeLink(address, label);
  return [link ? { tag: 'a', ...link } : label];
}

function readAddress(address = ''): Span[] {
  const link = safeLink(address);
  return [link ? { tag: 'a', ...link } : address];
}

export function parseSpans(line: string): Span[] {
  const spans: Span[] = [];
  let plainFrom = 0;

  for (const { index } of line.matchAll(MAY_START_A_RULE)) {
    for (const [pattern, read] of RULES) {
      if (index < plainFrom) break;
      pattern.lastIndex = index;
      const [whole, ...groups] = pattern.exec(line) ?? [];
      if (!whole) continue;

      spans.push(line.slice(plainFrom, index), ...read(...groups));
      plainFrom = index + whole.length;
    }
  }
  return [...spans, line.slice(plainFrom)].filter((span) => span !== '');
}

export function textOf(spans: Span[]): string {
  return spans
    .map((span) => (typeof span === 'string' ? span : span.tag === 'a' ? span.label : textOf(span.spans)))
    .join('');
}
