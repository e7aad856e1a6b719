/** What the shop's own tools returned. It has no known shape, so it vouches for whatever it holds the words or figures of. */
import type { Reading } from './reader.ts';

/** Enough of a word for "arrived" to meet "arrival". */
const STEM_LENGTH = 5;

const INSTANT = /\d{4}-\d\d-\d\d(?:t[\d:.]+(?:z|[+-]\d\d:\d\d))?/g;

export class Reports {
  readonly lines: Reading[];
  readonly instants: string[];
  readonly #text: string;
  readonly #numbers: Set<number>;

  /** Each line is one value. The names of fields are not among them: `delivered` may well be false. */
  constructor(lines: Reading[]) {
    this.lines = lines;
    this.#text = lines.map(({ text }) => text).join('\n');
    this.instants = (this.#text.match(INSTANT) ?? [])
      .map((one) => one.toUpperCase())
      .filter((one) => Date.parse(one));
    const figures =
      this.#text.replace(INSTANT, ' ').match(/(?<![a-z\d])\d+(?:,\d{3})*(?:\.\d+)?(?![a-z\d])/g) ?? [];
    this.#numbers = new Set(figures.map((figure) => Number(figure.replaceAll(',', ''))));
  }

  hasNumbers(values: number[]): boolean {
    return values.length > 0 && values.every((value) => this.#numbers.has(value));
  }

  hasCode({ text }: { text: string }): boolean {
    return this.#text.split(/[^a-z\d-]+/).includes(text.replace(/^#/, ''));
  }

  /** By the last word, which is the verb in "has been scanned". */
  hasEvent({ text }: { text: string }): boolean {
    const verb = text.split(' ').at(-1) ?? text;
    return this.#text.includes(verb.slice(0, STEM_LENGTH));
  }

  /** `untracked` is many things, so there the words themselves must agree. */
  hasState({ key, text }: { key: string; text: string }): boolean {
    return this.lines.some(({ states, clauses }) =>
      states.some(
        (state) =>
          state.key === key && !clauses.isNegated(state) && (key !== 'untracked' || state.text === text),
      ),
    );
  }
}
