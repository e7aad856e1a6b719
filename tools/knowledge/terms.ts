import { toSimplified } from '../chinese.ts';
import { STOP_WORDS } from './stop-words.ts';

const HAN = /\p{sc=Han}/u;
const RUNS = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;
const MAX_TERMS = 48;

/** What the index holds for a text: its words, which SQLite then stems, and Han characters in pairs. */
export function termsOf(text: string): string[] {
  return runsOf(text).flatMap((run) => (HAN.test(run) ? bigramsOf(run) : [run]));
}

export function queryTermsOf(query: string): string[] {
  return [...new Set(termsOf(query))].filter((term) => !STOP_WORDS.has(term)).slice(0, MAX_TERMS);
}

function runsOf(text: string): string[] {
  return toSimplified(text.normalize('NFKC').toLowerCase()).match(RUNS) ?? [];
}

function bigramsOf(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((next, at) => characters[at] + next);
}
