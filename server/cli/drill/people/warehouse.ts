import mongoose from 'mongoose';
import { z } from 'zod';
import { type Order, orderSchema } from '../../../../tools/orders/order.ts';
import type { Span, Write } from '../history.ts';
import type { PlannedFault } from '../plan/round.ts';
import { retryUntil } from '../retry-until.ts';
import { trackingNumber } from '../wording.ts';

const PRE_IMAGES = { changeStreamPreAndPostImages: { enabled: true } };

type Stored = { _id: string } & Record<string, unknown>;
type IsLost = (order: Stored, index: number) => boolean;

/** An order as the change stream gives it. `job` is the shop's own field, which names its latest write. */
const imageSchema = z
  .looseObject({ job: z.string(), holdline: z.looseObject({ changes: z.unknown().optional() }).optional() })
  .transform(({ job, holdline, ...fields }) => ({
    job,
    order: orderSchema.parse({ ...fields, changes: holdline?.changes }),
  }));

const changeSchema = z.object({
  wallTime: z.date(),
  fullDocumentBeforeChange: imageSchema.nullish(),
  fullDocument: imageSchema,
});

const archivedSchema = z.object({ _id: z.string() });

/** The shop's own systems: they write orders straight to MongoDB, and read its records afterwards. */
export class Warehouse {
  readonly #client: mongoose.mongo.MongoClient;
  readonly #orders: mongoose.mongo.Collection<Stored>;
  readonly #jobs = new Map<string, Promise<Span>>();
  #openedAt: mongoose.mongo.Timestamp | undefined;
  /** The orders that a fault has removed, until they are restored. The shop's own writes wait for that. */
  #loss: { orders: Stored[]; isOver: Promise<void>; end(): void } | undefined;

  constructor(uri: string) {
    this.#client = new mongoose.mongo.MongoClient(uri, {
      heartbeatFrequencyMS: 500,
      writeConcern: { w: 'majority', journal: true },
    });
    this.#orders = this.#client.db().collection('orders');
  }

  /** Creates the collection, with MongoDB keeping each order as it was before and after every write. */
  async open(): Promise<void> {
    const created = await this.#client
      .db()
      .command({ create: 'orders', ...PRE_IMAGES })
      .catch((cause) => {
        throw new Error('The drill needs MongoDB 6 or later. Set MONGOD_BIN to one', { cause });
      });
    this.#openedAt = created.operationTime;
  }

  place(...orders: Order[]): Promise<Span> {
    const job = `place ${orders[0]?.id}`;
    const upserts = orders.map((order) => {
      const $setOnInsert = { ...order, job, placedAt: new Date(), updatedAt: new Date() };
      return { updateOne: { filter: { _id: order.id }, update: { $setOnInsert }, upsert: true } };
    });
    return this.#once(job, () => this.#orders.bulkWrite(upserts));
  }

  /** Ships an order, unless it has been cancelled by then. */
  ship(orderId: string): Promise<Span> {
    const job = `ship ${orderId}`;
    const shipments = [{ carrier: 'UPS', trackingNumber: trackingNumber(orderId.replace(/\D/g, '')) }];
    const $set = { job, status: 'shipped', shipments, updatedAt: new Date() };
    return this.#once(job, () => this.#orders.updateOne({ _id: orderId, status: 'processing' }, { $set }));
  }

  /** Takes orders away in one step, by deleting them or by replacing their collection, until `restore`. */
  async lose(share: 'all' | 'half', loss: PlannedFault['loss']): Promise<void> {
    const underWay = [...this.#jobs.values()];
    let end = () => {};
    const isOver = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#loss = { orders: [], isOver, end };
    await Promise.all(underWay);

    const isLost = (_order: Stored, index: number) => share === 'all' || index % 2 === 0;
    this.#loss.orders = await (loss === 'documents'
      ? this.#deleteOrders(isLost)
      : this.#replaceOrders(isLost));
  }

  /** Puts the lost orders back in one step, since a primary that lacks only a few may rightly be believed. */
  async restore(): Promise<void> {
    const { orders = [], end } = this.#loss ?? {};
    await this.#atomically((session) => this.#orders.insertMany(orders, { session }));
    this.#loss = undefined;
    end?.();
  }

  /**
   * Every write to an order since `open`, from MongoDB's change stream, apart from those of `lose` and `restore`. Call
   * it only once nothing else is writing.
   */
  async writes(): Promise<Write[]> {
    const END = 'end of the drill';
    await this.#orders.insertOne({ _id: END });
    // The stream of the collection alone would end where that was replaced.
    const $match = { 'ns.coll': 'orders', operationType: { $in: ['insert', 'update', 'replace'] } };
    const changes = this.#client.db().watch<Stored>([{ $match }], {
      startAtOperationTime: this.#openedAt,
      fullDocument: 'required',
      fullDocumentBeforeChange: 'whenAvailable',
    });

    const writes: Write[] = [];
    const placed = new Set<string>();
    for await (const change of changes) {
      if ('documentKey' in change && change.documentKey._id === END) break;

      const { wallTime, fullDocumentBeforeChange: before, fullDocument: after } = changeSchema.parse(change);
      if (!before && placed.has(after.order.id)) continue;
      placed.add(after.order.id);

      const byShop = after.job === before?.job ? undefined : await this.#jobs.get(after.job);
      writes.push({ before: before?.order, after: after.order, atMs: wallTime.getTime(), byShop });
    }
    return writes;
  }

  /** The ids of a conversation's events in the archive. */
  async archived(conversationId: string): Promise<string[]> {
    const events = this.#client.db().collection('holdline_events').find({ conversationId });
    return events.map((event) => archivedSchema.parse(event)._id).toArray();
  }

  /** Closes the client without waiting, since a server that is frozen or gone never answers. */
  close(): void {
    this.#client.close().catch(() => {});
  }

  #deleteOrders(isLost: IsLost): Promise<Stored[]> {
    return this.#atomically(async (session) => {
      const lost = (await this.#orders.find({}, { session }).toArray()).filter(isLost);
      await this.#orders.deleteMany({ _id: { $in: lost.map(({ _id }) => _id) } }, { session });
      return lost;
    });
  }

  /** Replaces the collection with one that lacks the lost orders. A drop, unlike a rename, would lose its writes. */
  async #replaceOrders(isLost: IsLost): Promise<Stored[]> {
    const database = this.#client.db();
    const former = await database.renameCollection<Stored>('orders', `orders_until_${Date.now()}`);
    // The service may have made the new one already, for an index.
    await database.createCollection('orders');
    await database.command({ collMod: 'orders', ...PRE_IMAGES });

    const orders = await former.find().toArray();
    const kept = orders.filter((order, index) => !isLost(order, index));
    if (kept.length > 0) await this.#orders.insertMany(kept);
    return orders.filter(isLost);
  }

  #atomically<T>(work: (session: mongoose.mongo.ClientSession) => Promise<T>): Promise<T> {
    return this.#client.withSession((session) => session.withTransaction(work));
  }

  #once(job: string, write: () => Promise<unknown>): Promise<Span> {
    const fromMs = Date.now();
    const start = async () => {
      await this.#loss?.isOver;
      await retryUntil(write);
      return { fromMs, untilMs: Date.now() };
    };
    const done = this.#jobs.get(job) ?? start();
    this.#jobs.set(job, done);
    return done;
  }
}
