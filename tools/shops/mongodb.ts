import { createHash } from 'node:crypto';
import mongoose, { type Model } from 'mongoose';
import type { Logger } from 'pino';
import type { Feed } from '../../fallbacks/feed.ts';
import {
  MongoClient,
  type MongoDocument,
  type MongoSettings,
  withIndexes,
} from '../../fallbacks/mongo-client.ts';
import { mongoFeed } from '../../fallbacks/mongo-feed.ts';
import { ORDER_FIELDS, type Order, orderKey, salvageOrder } from '../orders/order.ts';
import type { OrderQuery, Primary } from '../orders/store.ts';

const COLLECTION = 'orders';

/** An import keeps the file's own `updatedAt`, which may be old or absent, so it leaves a mark for polling. */
const IMPORTED_AT = 'holdline.importedAt';

/**
 * Ignores letter case, spaces and punctuation, so that one indexed query finds `#a-1042` as `A-1042`.
 * It also finds near misses such as `A1042`, which the caller's exact comparison drops.
 */
const LOOSELY = { locale: 'en', strength: 2, alternate: 'shifted' } as const;

const INDEXES = [
  { key: { id: 1 }, name: 'holdline_id', collation: LOOSELY },
  { key: { customerId: 1 }, name: 'holdline_customer', collation: LOOSELY },
  { key: { email: 1 }, name: 'holdline_email', collation: LOOSELY },
  { key: { updatedAt: 1 }, name: 'holdline_updated' },
  { key: { [IMPORTED_AT]: 1 }, name: 'holdline_imported', sparse: true },
] as const;

/** A shop's system may have stored an identifier made of digits as a number. */
function spellings(identifier: string): (string | number)[] {
  return /^\d{1,15}$/.test(identifier) ? [identifier, Number(identifier)] : [identifier];
}

function filterOf(query: OrderQuery): Record<string, unknown> {
  if (query.kind === 'order') return { id: { $in: spellings(query.key) } };

  const { customerId, email } = query;
  return {
    $or: [
      { customerId: { $in: customerId ? spellings(customerId) : [] } },
      { email: { $in: email ? [email] : [] } },
    ],
  };
}

function documentOf({ placedAt, updatedAt, ...order }: Order): Record<string, unknown> {
  return {
    ...order,
    ...(placedAt && { placedAt: new Date(placedAt) }),
    ...(updatedAt && { updatedAt: new Date(updatedAt) }),
  };
}

/** The `orders` collection, which the shop's own systems write to directly. */
export class MongoOrders implements Primary {
  readonly name = 'mongodb';
  readonly feed: Feed<Order>;
  readonly #client: MongoClient;
  readonly #model: () => Promise<Model<MongoDocument>>;
  /** For background work only: a first index build can take minutes, and a look-up works without one. */
  readonly #indexedModel: () => Promise<Model<MongoDocument>>;
  readonly #log: Logger;
  readonly #reportedFields = new Set<string>();

  constructor(settings: MongoSettings & { pollEveryMs: number }, log: Logger) {
    this.#client = new MongoClient(settings);
    this.#model = this.#client.collection(COLLECTION);
    this.#indexedModel = withIndexes(this.#model, [...INDEXES], log);
    this.#log = log;
    this.feed = mongoFeed({
      identity: `mongodb:${createHash('sha256')
        .update(settings.uri.replace(/\/\/.*@/, '//'))
        .digest('hex')}`,
      model: this.#indexedModel,
      parse: (document) => this.#orderOf(document),
      stamp: 'updatedAt',
      otherStamps: [IMPORTED_AT],
      pollEveryMs: settings.pollEveryMs,
    });
  }

  async search(query: OrderQuery, signal: AbortSignal) {
    const model = await this.#model();
    const documents = await model.find(filterOf(query), null, { collation: LOOSELY, signal }).lean();
    const orders = documents.flatMap((document) => this.#orderOf(document) ?? []);
    return { candidates: orders.map((order) => ({ order })) };
  }

  /** A query and not a bare ping, which would also succeed for a user who may not read the collection. */
  async ping(signal: AbortSignal): Promise<void> {
    const model = await this.#model();
    await model.findOne({}, { _id: 1 }, { signal }).lean();
  }

  async save(orders: Order[]): Promise<void> {
    if (orders.length === 0) return;
    const { collection } = await this.#indexedModel();

    const numbers = orders.flatMap((order) => spellings(orderKey(order.id)));
    const stored = await collection
      .find({ id: { $in: numbers } }, { collation: LOOSELY, projection: { id: 1 } })
      .toArray();
    const refs = new Map(stored.map(({ id, _id }) => [orderKey(String(id)), _id]));

    // Field by field, so that the shop's own fields on a document survive.
    const writes = orders.map((order) => {
      const _id = refs.get(orderKey(order.id)) ?? new mongoose.Types.ObjectId();
      refs.set(orderKey(order.id), _id);

      const $set = { ...documentOf(order), [IMPORTED_AT]: new Date() };
      const $unset = Object.fromEntries(
        ORDER_FIELDS.filter((name) => !(name in $set)).map((name) => [name, '']),
      );
      return { updateOne: { filter: { _id }, update: { $set, $unset }, upsert: true } };
    });
    await collection.bulkWrite(writes);
  }

  onLost(listener: () => void): void {
    this.#client.onLost(listener);
  }

  close(): void {
    this.#client.close();
  }

  #orderOf(document: MongoDocument): Order | undefined {
    const { order, unreadable } = salvageOrder(document);
    for (const field of unreadable.filter((name) => !this.#reportedFields.has(name))) {
      this.#reportedFields.add(field);
      this.#log.warn(
        { field, example: String(document._id) },
        'some orders have a field that cannot be read',
      );
    }
    return order;
  }
}
