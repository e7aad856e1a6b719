import type { Database } from '../../fallbacks/sqlite.ts';
import type { Nearness } from './ranking.ts';
import type { Script } from './script.ts';

const TITLE_SHARE = 0.4;

interface Entry {
  id: number;
  script: Script;
  vector: Float32Array;
}

/** One model's vectors, kept by the hash of their text, so that an edit or a rename costs only what changed. */
export class Vectors {
  readonly #database: Database;
  readonly #model: string;
  #entries: Entry[] | undefined;

  constructor(database: Database, model: string) {
    this.#database = database;
    this.#model = model;
  }

  /** The texts that have no vector yet. */
  missing(): { hash: string; text: string }[] {
    return this.#database
      .prepare<[string], { hash: string; text: string }>(
        `SELECT hash, text FROM embedded_texts
         WHERE hash NOT IN (SELECT hash FROM vectors WHERE model = ?) GROUP BY hash`,
      )
      .all(this.#model);
  }

  add(hash: string, vector: Float32Array): void {
    this.#database
      .prepare('REPLACE INTO vectors VALUES (?, ?, ?)')
      .run(this.#model, hash, Buffer.from(vector.buffer));
    this.reload();
  }

  /** Drops the vectors of other models, and of text that is gone. */
  prune(): void {
    this.#database
      .prepare('DELETE FROM vectors WHERE model != ? OR hash NOT IN (SELECT hash FROM embedded_texts)')
      .run(this.#model);
  }

  /** Drops the vectors of another size than this one, and says whether there were any. */
  dropUnlike({ length, byteLength }: Float32Array): boolean {
    if (this.#loaded().every(({ vector }) => vector.length === length)) return false;

    this.#database.prepare('DELETE FROM vectors WHERE length(vector) != ?').run(byteLength);
    this.reload();
    return true;
  }

  /** To be called when passages have changed. */
  reload(): void {
    this.#entries = undefined;
  }

  /** Undefined until every passage has its vectors, because one without them would be outranked by any. */
  nearness(question: Float32Array, script: Script): Nearness | undefined {
    const cosines = this.#loaded()
      .map(({ id, script, vector }) => ({ id, script, cosine: dot(question, vector) }))
      .sort((a, b) => b.cosine - a.cosine);

    // Unrelated texts score near 0 with one model and near 0.8 with another, and higher in the same language.
    // Measuring from the median passage gives all of them one scale.
    const alike = cosines.filter((entry) => entry.script === script);
    const peers = alike.length > 0 ? alike : cosines;
    const typical = peers[Math.floor(peers.length / 2)]?.cosine;
    if (typical === undefined) return undefined;

    const range = Math.max(1 - typical, 0.01);
    return new Map(cosines.map(({ id, cosine }) => [id, Math.max(0, cosine - typical) / range]));
  }

  #loaded(): Entry[] {
    if (!this.#entries && this.missing().length > 0) this.#entries = [];
    this.#entries ??= this.#database
      .prepare<[string], { id: number; script: Script; title: Buffer; whole: Buffer }>(
        `SELECT id, script, title.vector AS title, whole.vector AS whole FROM passages
         JOIN vectors whole ON whole.model = ? AND whole.hash = passages.hash
         JOIN vectors title ON title.model = whole.model AND title.hash = passages.title_hash`,
      )
      .all(this.#model)
      .map(({ id, script, title, whole }) => ({
        id,
        script,
        vector: blend(floatsOf(title), floatsOf(whole)),
      }));
    return this.#entries;
  }
}

/** Copied, because a buffer's bytes need not start where a float may. */
function floatsOf(bytes: Buffer): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer);
}

/** A title is worded much like a question, and a long text would drown it. */
function blend(title: Float32Array, whole: Float32Array): Float32Array {
  return whole.map((value, at) => TITLE_SHARE * (title[at] ?? 0) + (1 - TITLE_SHARE) * value);
}

function dot(left: Float32Array, right: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += (left[at] ?? 0) * (right[at] ?? 0);
  return sum;
}
