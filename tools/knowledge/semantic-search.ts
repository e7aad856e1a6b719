import { Breaker } from '../../fallbacks/breaker.ts';
import type { ModelServer } from '../../fallbacks/clients/openai.ts';
import { withDeadline } from '../../fallbacks/deadline.ts';
import { writeIndex } from './background.ts';
import { type Embed, isRefusal, openaiEmbeddings } from './embeddings.ts';
import type { Question } from './question.ts';
import type { Missing } from './vectors.ts';

const QUESTION_DEADLINE_MS = 3_000;
const BATCH_DEADLINE_MS = 60_000;
const BATCH_SIZE = 16;
const MAX_QUESTION_CHARACTERS = 500;
const SHORTEST_CUT_CHARACTERS = 200;

/** Finds passages by what they mean, through an embeddings server. */
export class SemanticSearch {
  readonly breaker: Breaker;
  /** The name that this model's vectors are stored under. */
  readonly vectorsName: string;
  readonly #embed: Embed;
  readonly #index: { path: string; model: string };
  #mayBeMissing = true;
  /** The length of the server's vectors, once a question has shown that the stored ones may differ. */
  #dimensions: number | undefined;

  constructor(settings: ModelServer, indexPath: string) {
    this.#embed = openaiEmbeddings(settings);
    // A field such as `task` changes the vectors as another model would.
    const fields = Object.entries(settings.body ?? {}).map((field) => JSON.stringify(field));
    this.vectorsName = [settings.model, ...fields].join(' ');
    this.#index = { path: indexPath, model: this.vectorsName };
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
    this.#mayBeMissing = true;
  }

  async vectorOf({ text }: Question, signal: AbortSignal): Promise<Float32Array | undefined> {
    const [vector] = await this.#embed([text.slice(0, MAX_QUESTION_CHARACTERS).toWellFormed()], signal);
    return vector;
  }

  /**
   * Has the next `catchUp` replace stored vectors of another length, after a question's vector could not be compared.
   * A local server answers to any model name, so the model may have been swapped.
   */
  expectVectorsLike({ length }: Float32Array): void {
    this.#dimensions = length;
    this.#mayBeMissing = true;
  }

  /** Computes the missing vectors, and gives their number. What is done before a failure is kept. */
  async catchUp(signal: AbortSignal): Promise<number> {
    if (!this.#mayBeMissing) return 0;

    // Cleared first, so that a change in the meantime is not forgotten.
    this.#mayBeMissing = false;
    return this.#computeMissing(signal).catch((error) => {
      this.#mayBeMissing = true;
      throw error;
    });
  }

  async #computeMissing(signal: AbortSignal): Promise<number> {
    const dimensions = this.#dimensions;
    this.#dimensions = undefined;
    if (dimensions) await writeIndex('dropVectorsUnlike', { ...this.#index, dimensions }, { signal });

    let count = 0;
    let afterId: number | undefined = 0;
    while (afterId !== undefined) {
      const page: Missing = await writeIndex('missingVectors', { ...this.#index, afterId }, { signal });
      for (let start = 0; start < page.texts.length; start += BATCH_SIZE)
        await this.#compute(page.texts.slice(start, start + BATCH_SIZE), signal);
      count += page.texts.length;
      afterId = page.lastId;
    }

    await writeIndex('pruneVectors', this.#index, { signal });
    return count;
  }

  async #compute(batch: Missing['texts'], signal: AbortSignal): Promise<void> {
    const vectors = await this.#embedAll(
      batch.map(({ text }) => text),
      signal,
    );
    const byHash = new Map<string, Float32Array>();
    for (const [at, { hash }] of batch.entries()) {
      const vector = vectors[at];
      if (vector) byHash.set(hash, vector);
    }
    await writeIndex('addVectors', { ...this.#index, byHash }, { signal });
  }

  /** Embeds texts. Models' limits differ, so a refused batch is sent singly, and a refused text is halved. */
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
