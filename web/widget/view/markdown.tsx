import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Block, parseMarkdown } from '../markdown/blocks.ts';
import type { Span } from '../markdown/spans.ts';
import { OutwardLink } from './outward-link.tsx';

export function Markdown({ text }: { text: string }) {
  return useMemo(() => parseMarkdown(text).map(drawBlock), [text]);
}

function drawBlock({ tag: Tag, lines, start }: Block) {
  if (Tag === 'ol') return <ol start={start}>{lines.map(drawItem)}</ol>;
  if (Tag === 'ul') return <ul>{lines.map(drawItem)}</ul>;
  return <Tag>{lines.map((line, index) => [index > 0 && '\n', line.map(drawSpan)])}</Tag>;
}

function drawItem(spans: Span[]) {
  return <li>{spans.map(drawSpan)}</li>;
}

function drawSpan(span: Span): ComponentChildren {
  if (typeof span === 'string') return span;
  if (span.tag !== 'a') return <span.tag>{span.spans.map(drawSpan)}</span.tag>;

  // A phone has no pointer to hover with, so where a link leads is written beside it.
  return [<OutwardLink link={span} />, span.host && <bdi class="host"> ({span.host})</bdi>];
}
