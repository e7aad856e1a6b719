import { hash } from 'node:crypto';

/** A seeded random source. The same seed and purpose give the same choices on any machine. */
export class Random {
  readonly #stream: string;
  #drawn = 0;

  constructor(seed: number, purpose: string) {
    this.#stream = `${seed} ${purpose}`;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    const drawn = hash('sha256', `${this.#stream} ${this.#drawn++}`, 'buffer').readUIntBE(0, 6);
    return least + (drawn % (most - least + 1));
  }

  oneIn(count: number): boolean {
    return this.between(1, count) === 1;
  }

  pick<T>(choices: readonly T[]): T {
    const choice = choices[this.between(0, choices.length - 1)];
    if (choice === undefined) throw new Error('there is nothing to pick from');
    return choice;
  }

  shuffle<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
