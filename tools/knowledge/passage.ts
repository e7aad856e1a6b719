import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import type { Document } from './documents/document.ts';

const MAX_CHARACTERS = 1_200;
const MAX_TITLE_CHARACTERS = 500;
const MAX_JOINTS = 4;

/** Limits for one file. Each passage repeats its title and link, so a small file could otherwise fill the index. */
const MAX_FILE_PASSAGES = 50_000;
const MAX_FILE_CHARACTERS = 10_000_000;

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

export const titleOf = (given: string | undefined, file: string) =>
  (given || titleFromName(file)).slice(0, MAX_TITLE_CHARACTERS).toWellFormed();

/** The names that a passage stands under, nearest first: its heading, its article's title, and both together. */
export function namesOf({ title }: Pick<Passage, 'title'>): string[] {
  // Either name may have a colon of its own, so each is tried as the place where they were joined.
  const joints = [...title.matchAll(/: /g)].slice(0, MAX_JOINTS).map(({ index }) => index);
  return [
    ...joints.map((at) => title.slice(at + 2)).reverse(),
    ...joints.map((at) => title.slice(0, at)),
    title,
  ];
}

/** Cuts a document into passages. Throws if it is over the limits, with a message worded to follow the file's name. */
export function passagesOf(document: Document, file: string): Passage[] {
  const passages: Passage[] = [];
  let characters = 0;

  for (const { heading, text: whole, url = document.url } of document.sections) {
    const names = [document.title, heading].flatMap((name) => name?.slice(0, MAX_TITLE_CHARACTERS) || []);
    const title = titleOf([...new Set(names)].join(': '), file);

    for (const piece of cut(whole, CUTS)) {
      const text = piece.trim();
      if (text === '') continue;
      passages.push({ title, file, url, text });
      characters += title.length + text.length + (url?.length ?? 0);
    }
    if (passages.length > MAX_FILE_PASSAGES || characters > MAX_FILE_CHARACTERS)
      throw new Error(
        `it is over the limit of ${MAX_FILE_PASSAGES} passages or ${MAX_FILE_CHARACTERS} characters. Split it into smaller files`,
      );
  }
  return passages;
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

/** A short key that changes when a passage's words do. */
export const fingerprintOf = ({ title, text }: Passage) =>
  createHash('sha256').update(`${title}\n${text}`).digest('base64url').slice(0, 12);
