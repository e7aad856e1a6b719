const SHORTEST_TYPO = 4;
const LONGEST_RUN = 48;
const LONGEST_WORD = 14;

const deletionsOf = (word: string) => word.split('').map((_, at) => word.slice(0, at) + word.slice(at + 1));

/** Corrects one typo in a word, or restores the spaces missing from a run of words. */
export class Speller {
  readonly #known: Set<string>;
  readonly #targets: Set<string>;
  readonly #byDeletion = new Map<string, string[]>();

  /** Words are only ever corrected to `targets`, earlier ones first. The `others` are left as they are. */
  constructor(targets: string[], others: string[]) {
    this.#targets = new Set(targets);
    this.#known = new Set([...targets, ...others]);

    for (const word of this.#targets) {
      if (word.length < SHORTEST_TYPO) continue;
      for (const key of [word, ...deletionsOf(word)]) {
        const words = this.#byDeletion.get(key);
        if (words) words.push(word);
        else this.#byDeletion.set(key, [word]);
      }
    }
  }

  mend(word: string): string[] {
    if (word.length < SHORTEST_TYPO || word.length > LONGEST_RUN || this.#known.has(word)) return [word];
    const corrected = this.#correct(word);
    return corrected ? [corrected] : (this.#separate(word) ?? [word]);
  }

  #correct(typed: string): string | undefined {
    return [typed, ...deletionsOf(typed)]
      .flatMap((key) => this.#byDeletion.get(key) ?? [])
      .find((word) => isTypo(typed, word));
  }

  #separate(run: string): string[] | undefined {
    const fewest: (string[] | undefined)[] = [[]];

    for (let end = 1; end <= run.length; end++) {
      for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
        const before = fewest[start];
        const word = run.slice(start, end);
        if (before && this.#targets.has(word) && before.length + 1 < (fewest[end]?.length ?? Infinity))
          fewest[end] = [...before, word];
      }
    }

    // Almost anything can be spelt out of very short words.
    const words = fewest[run.length];
    return words && run.length / words.length >= 2.6 ? words : undefined;
  }
}

/** Whether `typed` is a typo of `word`. A changed letter at the start, or in a short word, often makes a real word. */
function isTypo(typed: string, word: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;

  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  if (swapped && typed.slice(at + 2) === word.slice(at + 2)) return true;
  if (at === 0) return typed.length >= 7 && (typed.slice(1) === word || typed.slice(1) === word.slice(1));
  if (typed.length !== word.length) return word.length >= 5;
  return word.length >= 5 && typed.slice(at + 1) === word.slice(at + 1);
}
