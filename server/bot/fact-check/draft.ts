import type { Span, Token } from '../../language/extract/text.ts';
import { COVER, execAll, tokenOf } from './phrases.ts';

/**
 * A normalised text being read. What one reader takes is covered, so the next cannot read it again: the 12 of
 * "$12" is no date, and the comma of "May 3, 2026" ends no clause. Offsets never move.
 */
export class Draft {
  readonly text: string;
  #rest: string;

  constructor(text: string) {
    this.text = text;
    this.#rest = text;
  }

  get rest(): string {
    return this.#rest;
  }

  take(
    pattern: RegExp,
    cover: string = COVER.figure,
  ): (Token & { groups: Partial<Record<string, string>> })[] {
    const tokens = execAll(pattern, this.#rest).map((match) => ({
      ...tokenOf(match),
      groups: match.groups ?? {},
    }));
    return this.cover(tokens, cover);
  }

  /** The spans must be in order, and apart. */
  cover<Found extends Span>(spans: Found[], cover: string = COVER.figure): Found[] {
    let covered = '';
    for (const { start, end } of spans) {
      covered += this.#rest.slice(covered.length, start) + cover.repeat(end - start);
    }
    this.#rest = covered + this.#rest.slice(covered.length);
    return spans;
  }
}
