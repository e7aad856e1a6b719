import mongoose from 'mongoose';
import { z } from 'zod';
import { type Order, orderSchema } from '../../../tools/orders/order.ts';
import type { Span, Write } from '../history.ts';
import { insist } from '../insist.ts';
import { trackingNumber } from '../wording.ts';

type Stored = { _id: string } & Record<string, unknown>;

/** `job` is a field of the shop's own, which names its latest write. */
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

  constructor(uri: string) {
    this.#client = new mongoose.mongo.MongoClient(uri, {
      heartbeatFrequencyMS: 500,
      writeConcern: { w: 'majority', journal: true },
    });
    this.#orders = this.#client.db().collection('orders');
  }

  /** Has MongoDB keep each order as it was before and after every write. */
  async open(): Promise<void> {
    const create = { create: 'orders', changeStreamPreAndPostImages: { enabled: true } };
    const created = await this.#client
      .db()
      .command(create)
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

  /** Unless it has been cancelled by then. */
  ship(orderId: string): Promise<Span> {
    const job = `ship ${orderId}`;
    const shipments = [{ carrier: 'UPS', trackingNumber: trackingNumber(orderId.replace(/\D/g, '')) }];
    const $set = { job, status: 'shipped', shipments, updatedAt: new Date() };
    return this.#once(job, () => this.#orders.updateOne({ _id: orderId, status: 'processing' }, { $set }));
  }

  /** Every write to an order since `open`, from MongoDB's change stream. Nothing else may be writing. */
  async writes(): Promise<Write[]> {
    const END = 'end of the drill';
    await this.#orders.insertOne({ _id: END });
    const changes = this.#orders.watch([], {
      startAtOperationTime: this.#openedAt,
      fullDocument: 'required',
      fullDocumentBeforeChange: 'whenAvailable',
    });

    const writes: Write[] = [];
    for await (const change of changes) {
      if ('documentKey' in change && change.documentKey._id === END) break;

      const { wallTime, fullDocumentBeforeChange: before, fullDocument: after } = changeSchema.parse(change);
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

  /** Does not wait, since a server that is frozen or gone never says goodbye. */
  close(): void {
    this.#client.close().catch(() => {});
  }

  #once(job: string, write: () => Promise<unknown>): Promise<Span> {
    const fromMs = Date.now();
    const done = this.#jobs.get(job) ?? insist(write).then(() => ({ fromMs, untilMs: Date.now() }));
    this.#jobs.set(job, done);
    return done;
  }
}
