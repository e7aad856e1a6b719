import { mentionsIn } from '../fact-check/mentions.ts';
import type { Note, Notes } from './noting-voice.ts';

/** Stands for a value while a sentence is made again. Its characters are private ones, which no filter changes. */
const MARK = /\ue000([\ue100-\uf8ff])/g;
const FIRST_MARK = 0xe100;
const markOf = (index: number) => `\ue000${String.fromCharCode(FIRST_MARK + index)}`;
const indexOf = (character: string) => character.charCodeAt(0) - FIRST_MARK;

/** A run of letters, digits and signs in the pack's own words, without the punctuation after it. */
const RUN = /[$#+]?[\p{Nd}a-z{}](?:[\p{Nd}!-~]*[\p{Nd}a-z{}%/])?/giu;

const PLACEHOLDER = /\{[^{}]{0,40}\}|[{}]/g;

/** Sentences nest a few deep. The bound is for a shop's wording that makes two of them each other's value. */
const MAX_DEPTH = 12;

/**
 * A reply with placeholders, such as `{order1}`, for all but the language pack's own words. Text that no note explains
 * is hidden whole, so a new kind of value is hidden without being listed anywhere.
 */
export class MaskedReply {
  readonly text: string;
  readonly #values = new Map<string, string>();
  readonly #notes: Notes;

  /** `pieces` are the texts that `reply` was joined from. */
  constructor(reply: string, pieces: string[], notes: Notes) {
    this.#notes = notes;
    const longestFirst = pieces.filter(Boolean).sort((one, other) => other.length - one.length);

    let [text, at] = ['', 0];
    while (at < reply.length) {
      const lineEnd = reply.indexOf('\n', at);
      const line = reply.slice(at, lineEnd < 0 ? undefined : lineEnd);
      const isSpace = reply.charAt(at).trim() === '';
      const piece =
        longestFirst.find((one) => reply.startsWith(one, at)) ?? (isSpace ? reply.charAt(at) : line);
      text += this.#mask(piece, 'text', 0);
      at += piece.length;
    }
    this.text = text;
  }

  /** Whether there is anything besides placeholders to reword. */
  get hasWords(): boolean {
    return /\p{L}/u.test(withoutPlaceholders(this.text));
  }

  /** Puts the values into a rewording. Throws unless it has each placeholder exactly once, and no other. */
  fill(reworded: string): string {
    const unused = new Set(this.#values.keys());
    const filled = reworded.replace(PLACEHOLDER, (placeholder) => {
      const value = this.#values.get(placeholder);
      if (value === undefined) throw new Error(`the placeholder ${placeholder} is unknown`);
      if (!unused.delete(placeholder)) throw new Error(`the placeholder ${placeholder} is doubled`);
      return value;
    });

    const [missing] = unused;
    if (missing) throw new Error(`the placeholder ${missing} is missing`);
    return filled;
  }

  #mask(text: string, name: string, depth: number): string {
    if (text.trim() === '') return text;

    const note = depth < MAX_DEPTH ? this.#notes.get(text) : undefined;
    const opened = note && this.#open(text, note, depth);
    if (opened !== undefined) return opened;

    const lines = text.split('\n');
    const isList = name === 'text' && depth === 0 && lines.some((line) => this.#notes.has(line));
    return isList ? lines.map((line) => this.#mask(line, name, 1)).join('\n') : this.#hide(text, name);
  }

  /** A noted text with its values masked; undefined if its wording alters a value, or depends on what one is. */
  #open(text: string, { values, render }: Note, depth: number): string | undefined {
    const texts = Object.entries(values).flatMap(([name, value]) =>
      typeof value === 'string' && value !== '' ? { name, value } : [],
    );
    const firsts = new Map(texts.map(({ value }, index) => [value, index] as const).reverse());
    const marks = texts.map(({ name, value }) => [name, markOf(firsts.get(value) ?? 0)]);
    const pattern = render({ ...values, ...Object.fromEntries(marks) });
    if (pattern.replace(MARK, (_, mark) => texts[indexOf(mark)]?.value ?? '') !== text) return undefined;

    return pattern
      .split(MARK)
      .map((piece, at) => {
        const given = at % 2 === 1 ? texts[indexOf(piece)] : undefined;
        if (!given) return this.#maskWords(piece);
        return this.#mask(given.value, /^\d/.test(given.name) ? 'item' : given.name, depth + 1);
      })
      .join('');
  }

  /** Hides the counts in a sentence, and the figures, links and codes that its wording itself has. */
  #maskWords(words: string): string {
    return words.replace(RUN, (run) => {
      if (/^\p{Nd}+$/u.test(run)) return this.#hide(run, 'number');
      const isValue =
        /[\p{Nd}{}]/u.test(run) || (/[.@]|[A-Z]{5}/.test(run) && mentionsIn(run).names.length > 0);
      return isValue ? this.#hide(run, 'detail') : run;
    });
  }

  #hide(value: string, name: string): string {
    const placeholder = `{${name}${this.#values.size + 1}}`;
    this.#values.set(placeholder, value);
    return placeholder;
  }
}

export const withoutPlaceholders = (text: string) => text.replace(PLACEHOLDER, ' ');
