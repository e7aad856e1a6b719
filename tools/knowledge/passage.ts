import { parse } from 'node:path';
import type { Document } from '../documents/document.ts';

const MAX_CHARACTERS = 1_200;

/** Where a long section may be cut, best first: paragraphs, sentences, lines, words, anywhere. */
const CUTS = [/(?<=\n\n)/, /(?<=[.!?]\s|[。！？])/, /(?<=\n)/, /(?<=[\s，；])/, /(?:)/u];

export interface Passage {
  /** The article's title with the section's heading, or a CSV row's question. */
  title: string;
  /** Relative to the knowledge folder. */
  file: string;
  url?: string;
  text: string;
}

export const titleFromName = (file: string) => parse(file).name.replace(/[-_]+/g, ' ');

export function passagesOf(document: Document, file: string): Passage[] {
  return document.sections.flatMap(({ heading, text, url = document.url }) => {
    const names = new Set([document.title, heading].filter(Boolean));
    const title = [...names].join(': ') || titleFromName(file);
    return cut(text, CUTS)
      .map((piece) => ({ title, file, url, text: piece.trim() }))
      .filter(({ text }) => text !== '');
  });
}

function cut(text: string, [boundary, ...finer]: RegExp[]): string[] {
  if (text.length <= MAX_CHARACTERS || !boundary) return [text];

  const pieces: string[] = [];
  let current = '';
  for (const part of text.split(boundary).flatMap((long) => cut(long, finer))) {
    if (current.length + part.length > MAX_CHARACTERS) {
      pieces.push(current);
      current = '';
    }
    current += part;
  }
  return [...pieces, current];
}
