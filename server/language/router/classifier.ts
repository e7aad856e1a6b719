import type { Features } from './features.ts';

interface Sample {
  label: string;
  features: Features;
}

/** A sample's features as parallel arrays: where each one's weights start, and its strength. */
interface Row {
  offsets: number[];
  strengths: number[];
}

const EPOCHS = 8;
const LEARNING_RATE = 0.6;
const SETTLED = 0.01;
const MAX_SCORE = 300;

/** Multinomial logistic regression, trained on construction. The same samples give the same weights. */
export class Classifier {
  readonly #labels: string[];
  readonly #offsets = new Map<string, number>();
  readonly #weights: Float64Array;

  constructor(samples: Sample[]) {
    this.#labels = [...new Set(samples.map(({ label }) => label))];
    for (const { features } of samples) {
      for (const name of features.keys())
        if (!this.#offsets.has(name)) this.#offsets.set(name, this.#offsets.size * this.#labels.length);
    }
    this.#weights = new Float64Array(this.#offsets.size * this.#labels.length);

    // Samples arrive grouped by label, which descent learns badly. The golden ratio deals them out evenly.
    const lessons = samples
      .map(({ label, features }, at) => ({
        row: this.#rowOf(features),
        answer: this.#labels.indexOf(label),
        turn: (at * 0.6180339887) % 1,
      }))
      .sort((a, b) => a.turn - b.turn);

    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const { row, answer } of lessons) this.#learn(row, answer, LEARNING_RATE * (1 - epoch / EPOCHS));
    }
  }

  classify(features: Features): { label: string; probability: number }[] {
    const probabilities = this.#predict(this.#rowOf(features));
    return this.#labels.map((label, at) => ({ label, probability: probabilities[at] ?? 0 }));
  }

  #rowOf(features: Features): Row {
    const row: Row = { offsets: [], strengths: [] };
    features.forEach((strength, name) => {
      const offset = this.#offsets.get(name);
      if (offset === undefined) return;
      row.offsets.push(offset);
      row.strengths.push(strength);
    });
    return row;
  }

  // Training runs at every start, before the compiler has warmed up, so these two keep to plain loops.
  #predict({ offsets, strengths }: Row): number[] {
    const weights = this.#weights;
    const odds: number[] = [];
    let total = 0;

    for (let label = 0; label < this.#labels.length; label++) {
      let score = 0;
      for (let at = 0; at < offsets.length; at++)
        score += (weights[(offsets[at] ?? 0) + label] ?? 0) * (strengths[at] ?? 0);
      const chance = Math.exp(Math.max(-MAX_SCORE, Math.min(score, MAX_SCORE)));
      odds.push(chance);
      total += chance;
    }
    return odds.map((chance) => chance / total);
  }

  #learn(row: Row, answer: number, rate: number): void {
    const weights = this.#weights;
    const probabilities = this.#predict(row);

    for (let label = 0; label < probabilities.length; label++) {
      const error = (label === answer ? 1 : 0) - (probabilities[label] ?? 0);
      if (Math.abs(error) < SETTLED) continue;

      for (let at = 0; at < row.offsets.length; at++) {
        const index = (row.offsets[at] ?? 0) + label;
        weights[index] = (weights[index] ?? 0) + rate * error * (row.strengths[at] ?? 0);
      }
    }
  }
}
