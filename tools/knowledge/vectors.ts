import type { Database } from '../../fallbacks/clients/sqlite.ts';
import type { Script } from './script.ts';

const TITLE_SHARE = 0.4;
const PAGE_PASSAGES = 256;

/** Nearness in meaning by passage id, nearest first: 0 is the typical passage's, and 1 is the same text's. */
export type Nearness = ReadonlyMap<number, number>;

export interface Missing {
  texts: { hash: string; text: string }[];
  /** The id of the page's last passage; undefined when there were no more. */
  lastId: number | undefined;
}

interface Entry {
  id: number;
  script: Script;
  vector: Float32Array;
}

/** One model's vectors, kept by the hash of their text, so that an edit or a rename costs only what changed. */
export class Vectors {
  readonly #database: Database;
  readonly #model: string;
  #cache: { version: unknown; entries: Entry[] } | undefined;

  constructor(database: Database, model: string) {
    this.#database = database;
    this.#model = model;
  }

  /** The texts with no vector yet, among the next page of passages. */
  missing(afterId: number): Missing {
    const passages = this.#database
      .prepare<[number], { id: number; title: string; text: string; titleHash: string; hash: string }>(
        `SELECT id, title, text, title_hash AS titleHash, hash FROM passages
         WHERE id > ? ORDER BY id LIMIT ${PAGE_PASSAGES}`,
      )
      .all(afterId);
    const held = this.#database.prepare('SELECT 1 FROM vectors WHERE model = ? AND hash = ?');

    const byHash = new Map<string, string>();
    for (const { title, text, titleHash, hash } of passages)
      byHash.set(titleHash, title).set(hash, `${title}\n${text}`);
    const texts = Array.from(byHash, ([hash, text]) => ({ hash, text }));
    return { texts: texts.filter(({ hash }) => !held.get(this.#model, hash)), lastId: passages.at(-1)?.id };
  }

  add(byHash: Map<string, Float32Array>): void {
    const put = this.#database.prepare('REPLACE INTO vectors VALUES (?, ?, ?)');
    for (const [hash, vector] of byHash) put.run(this.#model, hash, Buffer.from(vector.buffer));
  }

  /** Drops the vectors of other models, and of text that is gone. */
  prune(): void {
    this.#database
      .prepare(
        `DELETE FROM vectors WHERE model != ?
         OR hash NOT IN (SELECT title_hash FROM passages UNION ALL SELECT hash FROM passages)`,
      )
      .run(this.#model);
  }

  dropUnlike(dimensions: number): void {
    this.#database
      .prepare('DELETE FROM vectors WHERE length(vector) != ?')
      .run(dimensions * Float32Array.BYTES_PER_ELEMENT);
  }

  /** Each passage's nearness to a question; undefined while any lacks a comparable vector, since it would rank last. */
  nearness(question: Float32Array, script: Script): Nearness | undefined {
    const entries = this.#loaded();
    if (entries.some(({ vector }) => vector.length !== question.length)) return undefined;

    const cosines = entries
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

  /** Every passage's vector, cached; empty while any is missing. */
  #loaded(): Entry[] {
    // It changes with every commit of another connection, and all writes come from one.
    const version = this.#database.pragma('data_version', { simple: true });
    if (!this.#cache || this.#cache.version !== version)
      this.#cache = { version, entries: this.#isComplete() ? this.#load() : [] };
    return this.#cache.entries;
  }

  #isComplete(): boolean {
    const lacking = this.#database.prepare(
      `SELECT 1 FROM passages
       WHERE NOT EXISTS (SELECT 1 FROM vectors WHERE model = :model AND hash = passages.hash)
          OR NOT EXISTS (SELECT 1 FROM vectors WHERE model = :model AND hash = passages.title_hash)
       ORDER BY id DESC LIMIT 1`,
    );
    return lacking.get({ model: this.#model }) === undefined;
  }

  #load(): Entry[] {
    const rows = this.#database
      .prepare<[string], { id: number; script: Script; title: Buffer; whole: Buffer }>(
        `SELECT id, script, title.vector AS title, whole.vector AS whole FROM passages
         JOIN vectors whole ON whole.model = ? AND whole.hash = passages.hash
         JOIN vectors title ON title.model = whole.model AND title.hash = passages.title_hash`,
      )
      .iterate(this.#model);
    return Array.from(rows, ({ id, script, title, whole }) => ({
      id,
      script,
      vector: blend(floatsOf(title), floatsOf(whole)),
    }));
  }
}

/** Reads bytes as floats. They are copied, because a buffer need not be aligned for floats. */
function floatsOf(bytes: Buffer): Float32Array {
  return new Float32Array(new Uint8Array(bytes).buffer);
}

/** Mixes a title's vector into its passage's. A title is worded like a question, and a long text would drown it. */
function blend(title: Float32Array, whole: Float32Array): Float32Array {
  return whole.map((value, at) => TITLE_SHARE * (title[at] ?? 0) + (1 - TITLE_SHARE) * value);
}

function dot(left: Float32Array, right: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += (left[at] ?? 0) * (right[at] ?? 0);
  return sum;
}
