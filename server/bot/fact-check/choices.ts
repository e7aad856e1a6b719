/** V8 stops optimising an expression at 20 KiB of source, and it then runs some twenty times slower. */
const MAX_SOURCE_LENGTH = 16_000;

/** Searches as one expression with all these choices would, by as many short ones as that takes. */
export class Choices {
  readonly #patterns: RegExp[];

  constructor(before: string, choices: string[], after: string) {
    const groups: string[] = [];
    for (const choice of choices) {
      const fits = (groups.at(-1)?.length ?? MAX_SOURCE_LENGTH) + choice.length < MAX_SOURCE_LENGTH;
      groups.push(fits ? `${groups.pop()}|${choice}` : choice);
    }
    this.#patterns = groups.map((group) => new RegExp(`${before}(?:${group})${after}`, 'g'));
  }

  isIn(text: string): boolean {
    return this.#patterns.some((pattern) => text.search(pattern) >= 0);
  }

  /** From the left, and apart. Of two choices that start together, the earlier one wins. */
  matches(text: string): RegExpExecArray[] {
    const matches: RegExpExecArray[] = [];
    const ahead = this.#patterns.map((pattern) => execFrom(pattern, text, 0));

    for (let first = leftmost(ahead); first; first = leftmost(ahead)) {
      matches.push(first);
      const end = first.index + first[0].length;
      for (const [index, pattern] of this.#patterns.entries())
        if ((ahead[index]?.index ?? end) < end) ahead[index] = execFrom(pattern, text, end);
    }
    return matches;
  }
}

function leftmost(matches: (RegExpExecArray | null)[]): RegExpExecArray | null {
  return matches.reduce((best, match) => (match && (!best || match.index < best.index) ? match : best), null);
}

/** The next match that is not empty. */
export function execFrom(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  let match = pattern.exec(text);
  while (match?.[0] === '') {
    pattern.lastIndex += 1;
    match = pattern.exec(text);
  }
  return match;
}
