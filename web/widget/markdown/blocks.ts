/** The safe subset of Markdown, as a tree. It has no node for HTML or for an image. */
import { parseSpans, type Span, textOf } from './spans.ts';

export interface Block {
  tag: 'p' | 'ul' | 'ol' | 'blockquote' | 'pre';
  /** A list's items, or the lines of anything else. */
  lines: Span[][];
  /** The number of a numbered list's first item. */
  start?: number;
}

const FENCE = /^\s*```[^`]*$/;
const RULE = /^\s*([-*_])\1{2,}\s*$/;
const HEADING = /^#{1,6}\s+(.*)/;
const MARKED_LINE = /^\s*(?:(>)\s?|[-*+•]\s+|(\d{1,3})[.)]\s+)(.*)/;

/** Parses a reply into blocks. */
export function parseMarkdown(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;

  for (const line of text.split(/\r\n|[\n\r\u2028\u2029]/)) {
    if (FENCE.test(line)) {
      open = open?.tag === 'pre' ? undefined : { tag: 'pre', lines: [] };
      if (open) blocks.push(open);
    } else if (open?.tag === 'pre') {
      open.lines.push([line]);
    } else if (!line.trim() || RULE.test(line)) {
      open = undefined;
    } else {
      const block = readLine(line);
      if (open?.tag === block.tag) open.lines.push(...block.lines);
      else {
        open = block;
        blocks.push(block);
      }
    }
  }
  return blocks;
}

function readLine(line: string): Block {
  const [, heading] = HEADING.exec(line) ?? [];
  // A reply's headings would muddle the page's outline, so they are only bold.
  if (heading) return { tag: 'p', lines: [[{ tag: 'strong', spans: parseSpans(heading) }]] };

  const [isMarked, isQuote, number, rest = line] = MARKED_LINE.exec(line) ?? [];
  const lines = [parseSpans(rest)];
  if (number) return { tag: 'ol', lines, start: Number(number) };
  if (isQuote) return { tag: 'blockquote', lines };
  return { tag: isMarked ? 'ul' : 'p', lines };
}

/** The words without their marks, as a screen reader should say them. */
export function plainText(blocks: Block[]): string {
  return blocks.flatMap(({ lines }) => lines.map(textOf)).join('\n');
}
