import type { Token } from '../../language/extract/text.ts';
import { Choices, execFrom } from './choices.ts';
import { escapeRegExp, simplified } from './normalise.ts';

/** What covers a thing that has been read. One byte each, since such a text skips every Chinese phrase. */
export const COVER = { order: '\x80', figure: '\x81', name: '\x82' } as const;

/** Latin, Greek and Cyrillic words may not start or end inside another. Chinese touches its neighbours. */
const LETTER = '[a-z\\u00df-\\u052f]';
export const EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;

/** Trying every part of a long cover would be slow. */
const wholeRun = (cover: string) => `(?<!${cover})${cover}{1,200}(?!${cover})`;

const SYNTAX: Record<string, string> = {
  '(': '(?:',
  ')': ')',
  '[': '(?:',
  ']': ')?',
  '|': '|',
  ' ': ' ?',
  '…': `${EDGE}[^,;.!?。|]{0,40}?${EDGE}`,
  '^': '(?<=(?:^|[,;:(|-]) ?)',
  $$: '(?= ?(?:[,;.!?。|)]|$))',
  '{word}': `${EDGE}${LETTER}{1,20}`,
  '{ending}': `${LETTER}{1,20}`,
  '{digits}': '\\d{1,3}',
  '{order}': wholeRun(COVER.order),
  '{figure}': `${COVER.figure}{1,40}`,
  '{name}': wholeRun(COVER.name),
};

/** Turns phrases into the source of one regular expression. Throws on a `{term}` that nobody defines. */
export function sourceOf(phrases: string[], terms: (name: string) => string[] = () => []): string {
  const translate = (part: string): string => {
    if (SYNTAX[part]) return SYNTAX[part];
    if (!part.startsWith('{')) return escapeRegExp(part);

    const meanings = terms(part.slice(1, -1));
    if (meanings.length === 0) throw new Error(`claims: ${part} is not one of the terms.`);
    return sourceOf(meanings, terms);
  };

  if (phrases.length === 0) return '(?!)';
  const choices = simplified(phrases.join('|')).toLowerCase();
  return `(?:${choices.replace(/\{[^{}]+\}|\$\$|[()[\]| …^$.*+?\\]/g, translate)})`;
}

/** A list of phrases, and the ways to look for one of them in a normalised text. */
export class Phrases {
  readonly source: string;
  readonly #anywhere: Choices;
  #behind?: RegExp;
  #ahead?: RegExp;
  #whole?: RegExp;

  /** Each choice is the source of one phrase. */
  constructor(choices: string[]) {
    this.source = `(?:${choices.join('|') || '(?!)'})`;
    this.#anywhere = new Choices(`${EDGE}(?! )`, choices, EDGE);
  }

  find(text: string): Token[] {
    return this.#anywhere.matches(text).map(tokenOf);
  }

  isIn(text: string): boolean {
    return this.#anywhere.isIn(text);
  }

  is(text: string): boolean {
    this.#whole ??= new RegExp(`^ ?${this.source} ?$`);
    return this.#whole.test(text);
  }

  endsAt(text: string, offset: number): boolean {
    this.#behind ??= new RegExp(`(?<=${EDGE}${this.source}[ :#]{0,3})`, 'y');
    this.#behind.lastIndex = offset;
    return this.#behind.test(text);
  }

  startsAt(text: string, offset: number): boolean {
    this.#ahead ??= new RegExp(` ?${this.source}${EDGE}`, 'y');
    this.#ahead.lastIndex = offset;
    return this.#ahead.test(text);
  }
}

/** Lists of phrases that each stand for a key. One phrase may stand for several, as `$` does. */
export class Glossary<Key extends string = string> {
  readonly any: Phrases;
  readonly #entries: [Key, Phrases][];

  constructor(entries: [Key, choices: string[]][]) {
    this.any = new Phrases(entries.flatMap(([, choices]) => choices));
    this.#entries = entries.map(([key, choices]) => [key, new Phrases(choices)]);
  }

  keysOf(phrase: string): Key[] {
    return this.#entries.filter(([, phrases]) => phrases.is(phrase)).map(([key]) => key);
  }

  find(text: string): (Token & { key: Key })[] {
    return this.any.find(text).flatMap((token) => {
      const entry = this.#entries.find(([, phrases]) => phrases.startsAt(text, token.start));
      return entry ? [{ ...token, key: entry[0] }] : [];
    });
  }
}

/** `matchAll` copies its expression on every call, which for these long ones costs more than the search. */
export function execAll(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = execFrom(pattern, text, 0); match; match = execFrom(pattern, text, pattern.lastIndex))
    matches.push(match);
  return matches;
}

export function tokenOf({ 0: text, index: start }: RegExpExecArray): Token {
  return { text, start, end: start + text.length };
}
