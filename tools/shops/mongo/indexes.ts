import type mongoose from 'mongoose';
import type { Model } from 'mongoose';
import { isRefusal, type MongoDocument } from '../../../fallbacks/clients/mongo.ts';

const KEPT_MS = 60_000;

type Index = mongoose.mongo.IndexDescriptionInfo;

export const IGNORING_CASE = { locale: 'en', strength: 2 } as const;

/** The indexes that a shop has made itself. A query can use one only if it compares text as that index does. */
export class ShopIndexes {
  readonly #model: () => Promise<Model<MongoDocument>>;
  #known: { indexes: Index[]; atMs: number } | undefined;

  constructor(model: () => Promise<Model<MongoDocument>>) {
    this.#model = model;
  }

  /** Whether a path has an index, and the collation to query it with. */
  async coverageOf(path: string, signal: AbortSignal) {
    const own = (await this.#all(signal)).filter(
      ({ key, hidden, partialFilterExpression }) =>
        Object.keys(key)[0] === path && !hidden && !partialFilterExpression,
    );
    if (own.length === 0) return { isIndexed: false, collation: IGNORING_CASE, ignoresCase: true };

    const loose = own.find(({ collation }) => (collation?.strength ?? 3) <= 2);
    const { version: _version, ...collation } = Object((loose ?? own[0])?.collation ?? { locale: 'simple' });
    return { isIndexed: true, collation: collation as Index['collation'], ignoresCase: loose !== undefined };
  }

  async #all(signal: AbortSignal): Promise<Index[]> {
    if (this.#known && performance.now() - this.#known.atMs < KEPT_MS) return this.#known.indexes;

    const { collection } = await this.#model();
    const listing: Promise<Index[]> = collection.listIndexes({ signal } as object).toArray();
    // The collection is not there yet, or this user may only find in it.
    const indexes = await listing.catch((error) => (isRefusal(error) ? [] : Promise.reject(error)));
    this.#known = { indexes, atMs: performance.now() };
    return indexes;
  }
}
