import { foldProse } from '../../../tools/unicode.ts';
import { spellings } from '../phrasebook.ts';
import { escapeRegExp } from './text.ts';

/** A pattern for any of the phrases, with optional spaces. Longest first, so "order number" is not read as "order". */
export function anyOf(phrases: string[]): string {
  const sources = [...new Set(phrases.flatMap(spellings).map((phrase) => foldProse(phrase).trim()))]
    .sort((one, other) => other.length - one.length)
    .map((phrase) => escapeRegExp(phrase).replaceAll(' ', ' ?'));
  return sources.length > 0 ? `(?:${sources.join('|')})` : '(?!)';
}
