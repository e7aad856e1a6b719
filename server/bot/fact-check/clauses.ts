import type { Span } from '../../language/extract/text.ts';
import type { Lexicon } from './lexicon.ts';
import { execAll, type Phrases } from './phrases.ts';

const PUNCTUATION = /[,;|()·•。!?]|\. | - /g;

/** A word further off than this says little about a claim, and looking for it would make long texts slow. */
const REACH = 160;

/** The grammar of one sentence, as far as words and commas show it: what is asserted, and what is not. */
export class Clauses {
  readonly text: string;
  readonly #words: Lexicon;
  #starts?: number[];

  constructor(text: string, words: Lexicon) {
    this.text = text;
    this.#words = words;
  }

  around({ start, end }: Span): Span {
    this.#starts ??= [
      ...execAll(PUNCTUATION, this.text).map(({ index }) => index),
      ...this.#words.clauseBreaks.find(this.text).map((word) => word.start),
    ].sort((one, other) => one - other);

    return {
      start: Math.max(this.#starts.findLast((at) => at <= start) ?? 0, start - REACH),
      end: Math.min(this.#starts.find((at) => at >= end) ?? this.text.length, end + REACH),
    };
  }

  /** Whether the clause of a span has one of the phrases. */
  has(phrases: Phrases, span: Span): boolean {
    const { start, end } = this.around(span);
    return phrases.isIn(this.text.slice(start, end));
  }

  /** The same, anywhere near it in the sentence. */
  hasNear(phrases: Phrases, { start, end }: Span): boolean {
    return phrases.isIn(this.text.slice(Math.max(0, start - REACH), end + REACH));
  }

  follows(phrases: Phrases, { start }: Span): boolean {
    return phrases.endsAt(this.text, start);
  }

  isNegated(span: Span): boolean {
    const { negations, negationsAfter } = this.#words;
    return (
      this.follows(negations, span) ||
      negations.isIn(this.text.slice(span.start, span.end)) ||
      negationsAfter.startsAt(this.text, span.end)
    );
  }

  isAsked(span: Span): boolean {
    if (!this.text.includes('?', span.end)) return false;
    const { start, end } = this.around(span);
    return (start === 0 && this.text[end] === '?') || this.has(this.#words.questions, span);
  }

  /** Asked, doubted, only possible, or the condition for something else. */
  isSupposed(span: Span): boolean {
    const { conditions, conditionsAfter, doubts, modals } = this.#words;
    const lead = this.text.slice(this.around(span).start, span.end);
    return (
      conditions.isIn(lead) ||
      doubts.isIn(lead) ||
      this.follows(modals, span) ||
      conditionsAfter.startsAt(this.text, span.end) ||
      this.isAsked(span)
    );
  }

  /** Holds only if something else in the sentence does. */
  isConditional(span: Span): boolean {
    return this.hasNear(this.#words.conditions, span);
  }
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

export function isWithin(inner: Span, outer: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
