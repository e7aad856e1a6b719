import type { Model } from 'mongoose';
import type { Logger } from 'pino';
import { Breaker } from '../../../fallbacks/breaker.ts';
import {
  isRefusal,
  MongoClient,
  type MongoDocument,
  type MongoSettings,
  withIndexes,
} from '../../../fallbacks/clients/mongo.ts';
import type { Feed } from '../../../fallbacks/feed.ts';
import { mongoFeed } from '../../../fallbacks/mongo-feed.ts';
import { rankOf, type Version } from '../../../fallbacks/shared-rows.ts';
import { EVENTS_COLLECTION, uncheckedEventOf } from '../../conversations/archive.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import type { Beat } from './leases.ts';

const DEADLINE_MS = 10_000;

type Collection = () => Promise<Model<MongoDocument>>;

/** What nodes keep in MongoDB beside the archive, and the feeds by which each follows the others. */
export class ReplicaSet {
  readonly breaker: Breaker;
  readonly client: MongoClient;
  readonly events: Feed<ConversationEvent>;
  readonly rows: Feed<Version>;
  readonly #beats: Collection;
  readonly #reservations: Collection;
  readonly #rows: Collection;

  constructor(settings: MongoSettings, log: Logger) {
    const client = new MongoClient(settings);
    this.client = client;
    this.breaker = new Breaker({
      name: 'replica-set',
      deadlineMs: DEADLINE_MS,
      probe: (signal) => client.requireReplicaSet(signal),
      watchEveryMs: 2_000,
      isHarmless: isRefusal,
    });
    client.onLost(() => this.breaker.connectionLost());

    const lapsing = { key: { at: 1 }, expireAfterSeconds: 60 } as const;
    this.#beats = withIndexes(client.collection('holdline_nodes'), [lapsing], log);
    // These two never expire. A node may return at any time, and would repeat a write or bring a deleted row back.
    this.#reservations = client.collection('holdline_claims');
    this.#rows = client.collection('holdline_rows');
    this.events = this.#feed(EVENTS_COLLECTION, client.collection(EVENTS_COLLECTION), uncheckedEventOf);
    this.rows = this.#feed('holdline_rows', this.#rows, ({ version }) => JSON.parse(String(version)));
  }

  /** Stores this node's beat, and returns the latest beat of every node, this one included. */
  beat(beat: Beat): Promise<Beat[]> {
    return this.breaker.call(async (signal) => {
      const model = await this.#beats();
      await model.updateOne(
        { _id: beat.node },
        { $set: { beat }, $currentDate: { at: true } },
        { upsert: true },
      );
      return (await model.find({}, null, { signal }).lean()).map((document) => document.beat as Beat);
    });
  }

  /** Reserves a key, and returns the node that asked first. A majority has that on disk, so no election changes it. */
  reserve(key: string, node: string, signal: AbortSignal): Promise<string> {
    return this.breaker.call(async () => {
      // `$inc` makes even a late asker write, and so wait until the winner's write is safe.
      const update = { $setOnInsert: { node }, $inc: { asked: 1 } };
      const model = await this.#reservations();
      const reservation = await model
        .findOneAndUpdate({ _id: key }, update, { upsert: true, returnDocument: 'after' })
        .lean();
      return String(reservation?.node);
    }, signal);
  }

  /** Stores versions of rows. Each row keeps its highest, so repeats and late writes are harmless. */
  async keepRows(versions: Version[]): Promise<void> {
    const writes = versions.map((version) => {
      const kept = {
        _id: `${version.name} ${version.key}`,
        rank: rankOf(version),
        version: JSON.stringify(version),
      };
      const highest = { $cond: [{ $gt: ['$rank', kept.rank] }, '$$ROOT', { $literal: kept }] };
      return {
        updateOne: { filter: { _id: kept._id as never }, update: [{ $replaceWith: highest }], upsert: true },
      };
    });
    await (await this.#rows()).collection.bulkWrite(writes);
  }

  close(): void {
    this.breaker.stop();
    this.client.close();
  }

  #feed<T>(identity: string, collection: Collection, parse: (document: MongoDocument) => T): Feed<T> {
    // Without change streams a feed would poll, and no poll sees an event that was archived late.
    const model = () => this.breaker.call((signal) => this.client.requireReplicaSet(signal)).then(collection);
    return mongoFeed({ identity, model, parse, stamp: undefined, otherStamps: [], pollEveryMs: 1_000 });
  }
}
