import { Breaker } from '../../fallbacks/breaker.ts';
import { withDeadline } from '../../fallbacks/deadline.ts';
import type { ModelServer } from '../../fallbacks/openai-client.ts';
import type { Database } from '../../fallbacks/sqlite.ts';
import { type Embed, isRefusal, openaiEmbeddings } from './embeddings.ts';
import type { Question } from './question.ts';
import type { Nearness } from './ranking.ts';
import { Vectors } from './vectors.ts';

const QUESTION_DEADLINE_MS = 3_000;
const BATCH_DEADLINE_MS = 60_000;
const BATCH_SIZE = 16;
const MAX_QUESTION_CHARACTERS = 500;
const SHORTEST_CUT_CHARACTERS = 200;

/** Finds passages by what they mean, through an embeddings server. */
export class Meaning {
  readonly breaker: Breaker;
  readonly #embed: Embed;
  readonly #vectors: Vectors;
  #mayBeMissing = true;

  constructor(settings: ModelServer, database: Database) {
    this.#embed = openaiEmbeddings(settings);
    // A field such as `task` changes the vectors as another model would.
    const fields = Object.entries(settings.body ?? {}).map((field) => JSON.stringify(field));
    this.#vectors = new Vectors(database, [settings.model, ...fields].join(' '));
    this.breaker = new Breaker({
      name: 'embeddings',
      deadlineMs: QUESTION_DEADLINE_MS,
      probe: (signal) => this.#embed(['OK'], signal),
      probeWaitMs: [500, 5_000],
      watchEveryMs: 30_000,
      isHarmless: isRefusal,
    });
  }

  passagesChanged(): void {
    this.#vectors.reload();
    this.#mayBeMissing = true;
  }

  /** Undefined while vectors are missing. */
  async nearness({ text, script }: Question, signal: AbortSignal): Promise<Nearness | undefined> {
    const [vector] = await this.#embed([text.slice(0, MAX_QUESTION_CHARACTERS).toWellFormed()], signal);
    if (!vector) return undefined;

    // A local server answers to any model name, so the model behind the name may have been swapped.
    if (this.#vectors.dropUnlike(vector)) this.#mayBeMissing = true;
    return this.#vectors.nearness(vector, script);
  }

  /** Computes the missing vectors, and gives their number. What is done before a failure is kept. */
  async catchUp(signal: AbortSignal): Promise<number> {
    if (!this.#mayBeMissing) return 0;

    const missing = this.#vectors.missing();
    for (let start = 0; start < missing.length; start += BATCH_SIZE) {
      const batch = missing.slice(start, start + BATCH_SIZE);
      const vectors = await this.#embedAll(
        batch.map(({ text }) => text),
        signal,
      );
      for (const [at, { hash }] of batch.entries()) {
        const vector = vectors[at];
        if (vector) this.#vectors.add(hash, vector);
      }
    }

    this.#vectors.prune();
    this.#mayBeMissing = this.#vectors.missing().length > 0;
    return missing.length;
  }

  /** Models differ in how much they take. A refused batch goes singly, and a refused text by its opening. */
  async #embedAll(texts: string[], signal: AbortSignal): Promise<Float32Array[]> {
    try {
      return await withDeadline((callSignal) => this.#embed(texts, callSignal), BATCH_DEADLINE_MS, signal);
    } catch (error) {
      const [first = '', ...others] = texts;
      const canShrink = others.length > 0 || first.length > SHORTEST_CUT_CHARACTERS;
      if (!isRefusal(error) || !canShrink) throw error;

      const smaller = others.length > 0 ? texts : [first.slice(0, first.length / 2).toWellFormed()];
      const vectors: Float32Array[] = [];
      for (const text of smaller) vectors.push(...(await this.#embedAll([text], signal)));
      return vectors;
    }
  }
}
