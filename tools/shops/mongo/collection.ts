import { hash } from 'node:crypto';
import type { Model, mongo } from 'mongoose';
import type { Logger } from 'pino';
import { type MongoClient, type MongoDocument, withIndexes } from '../../../fallbacks/clients/mongo.ts';
import { mongoose } from '../../../fallbacks/clients/packages.ts';
import type { Feed } from '../../../fallbacks/feed.ts';
import { mongoFeed } from '../../../fallbacks/mongo-feed.ts';
import type { Recall, WritableStore } from '../../store.ts';

/** The time of a record's import, which polling follows: the file's own `updatedAt` may be old or absent. */
const IMPORTED_AT = 'holdline.importedAt';

const DATES = ['placedAt', 'updatedAt', 'deliveredAt'];

/**
 * A collation that ignores letter case, spaces and punctuation, so one indexed query finds `#a-1042` as `A-1042`. It
 * also finds near misses such as `A1042`, which the caller's exact comparison drops.
 */
const LOOSELY = { locale: 'en', strength: 2, alternate: 'shifted' } as const;

/** An identifier as text and, if it is all digits, as a number, since a shop's system may have stored either. */
export function spellings(identifier: string): (string | number)[] {
  return /^\d{1,15}$/.test(identifier) ? [identifier, Number(identifier)] : [identifier];
}

export function withDates(fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, DATES.includes(name) ? new Date(value) : value]),
  );
}

/** Identifies a MongoDB feed. The password is left out, so that changing it does not force a new copy. */
export function feedIdentity(name: string, uri: string, ...layout: unknown[]): string {
  return `${name}:${hash('sha256', JSON.stringify([uri.replace(/\/\/.*@/, '//'), ...layout]))}`;
}

interface Connected {
  client: MongoClient;
  uri: string;
  pollEveryMs: number;
  log: Logger;
}

/** How one kind of record is kept. */
export interface Layout<Query, T> {
  collection: string;
  /** The fields that an import replaces. */
  fields: string[];
  /** Those of `fields` that may be the shop's own. An import never removes one, and replaces it only if it is text. */
  shared: readonly string[];
  /** The paths that look-ups go by, under the names of their indexes. */
  indexed: Record<string, string>;
  keyOf(id: string): string;
  filterOf(query: Query): Record<string, unknown>;
  /** The most documents that a query wants, if it does not want all. */
  limitOf?(query: Query): number | undefined;
  /** What of a record may be saved without undoing what Holdline has written on the stored one. */
  withChangesKept?(record: T, stored: T | undefined): T | undefined;
  /** The paths and values by which a document shows the changes that Holdline has made to this record. */
  marksOn?(record: T): Record<string, unknown>;
  /** Reads a document as a record; undefined if it is not one. */
  parse(document: MongoDocument): T | undefined;
}

/** A collection that the shop's own systems write to directly. */
export class MongoCollection<Query, T extends { id: string }> implements WritableStore<Query, T> {
  readonly name = 'mongodb';
  readonly feed: Feed<T>;
  readonly model: () => Promise<Model<MongoDocument>>;
  /** The model once its indexes exist. For background work only: a first index build can take minutes. */
  readonly #indexedModel: () => Promise<Model<MongoDocument>>;
  protected readonly layout: Layout<Query, T>;

  constructor({ client, uri, pollEveryMs, log }: Connected, layout: Layout<Query, T>) {
    const indexes: mongo.IndexDescription[] = [
      ...Object.entries({ id: 'id', ...layout.indexed }).map(([name, path]) => ({
        key: { [path]: 1 },
        name: `holdline_${name}`,
        collation: LOOSELY,
      })),
      { key: { updatedAt: 1 }, name: 'holdline_updated' },
      { key: { [IMPORTED_AT]: 1 }, name: 'holdline_imported', sparse: true },
    ];

    this.layout = layout;
    this.model = client.collection(layout.collection);
    this.#indexedModel = withIndexes(this.model, indexes, log);
    this.feed = mongoFeed({
      identity: feedIdentity(this.name, uri),
      model: this.#indexedModel,
      parse: layout.parse,
      stamp: 'updatedAt',
      otherStamps: [IMPORTED_AT],
      pollEveryMs,
    });
  }

  async documents(
    query: Query,
    options: { signal: AbortSignal; readPreference?: 'primary' },
  ): Promise<MongoDocument[]> {
    const { collection } = await this.model();
    const limit = this.layout.limitOf?.(query);
    return collection.find(this.layout.filterOf(query), { collation: LOOSELY, limit, ...options }).toArray();
  }

  async search(query: Query, signal: AbortSignal) {
    const documents = await this.documents(query, { signal });
    const records = documents.flatMap((document) => this.layout.parse(document) ?? []);
    return { candidates: records.map((record) => ({ record })) };
  }

  async save(records: T[], recall?: Recall<T>): Promise<T[]> {
    const { fields, shared, keyOf, parse, marksOn, withChangesKept = (record) => record } = this.layout;
    if (records.length === 0) return [];
    const { collection } = await this.#indexedModel();

    const ids = records.flatMap(({ id }) => spellings(keyOf(id)));
    const projection = Object.fromEntries(['id', 'holdline.changes.id', ...shared].map((path) => [path, 1]));
    const stored = await collection.find({ id: { $in: ids } }, { collation: LOOSELY, projection }).toArray();
    const documents = new Map(stored.map((document) => [keyOf(String(document.id)), document]));
    const refs = new Map(stored.map(({ id, _id }) => [keyOf(String(id)), _id]));
    const markedRefs = stored.filter(({ holdline }) => holdline?.changes).map(({ _id }) => _id);
    const whole = markedRefs.length > 0 ? await collection.find({ _id: { $in: markedRefs } }).toArray() : [];
    const marked = new Map(whole.map((document) => [keyOf(String(document.id)), parse(document)]));
    const outcomes = records.map((given) => {
      const current = marked.get(keyOf(given.id));
      const recalled = current ? undefined : recall?.(given);
      return { given, recalled, kept: withChangesKept(given, current ?? recalled) };
    });

    // Field by field, so that the shop's own fields on a document survive, and so do Holdline's marks.
    const writes = outcomes.flatMap(({ recalled, kept: record = recalled }) => {
      if (!record) return [];
      const _id = refs.get(keyOf(record.id)) ?? new (mongoose().Types.ObjectId)();
      refs.set(keyOf(record.id), _id);

      const isShops = (name: string) =>
        shared.includes(name) && typeof (documents.get(keyOf(record.id))?.[name] ?? '') !== 'string';
      const given = Object.entries(record).filter(
        ([name, value]) => fields.includes(name) && value !== undefined && !isShops(name),
      );
      const $set = {
        ...withDates(Object.fromEntries(given)),
        ...(recalled && marksOn?.(recalled)),
        [IMPORTED_AT]: new Date(),
      };
      const absent = fields.filter((name) => !(name in $set) && !shared.includes(name));
      const $unset = Object.fromEntries(absent.map((name) => [name, '']));
      return { updateOne: { filter: { _id }, update: { $set, $unset }, upsert: true } };
    });
    if (writes.length > 0) await collection.bulkWrite(writes);
    return outcomes.filter(({ given, kept }) => kept !== given).map(({ given }) => given);
  }

  /** Takes back what an import wrote for these ids. The documents stay, since the shop may have fields of its own there. */
  async remove(ids: string[]): Promise<number> {
    const { fields, shared } = this.layout;
    const { collection } = await this.#indexedModel();
    const imported = fields.filter((name) => name !== 'id' && !shared.includes(name));
    const { modifiedCount } = await collection.updateMany(
      {
        id: { $in: ids },
        [IMPORTED_AT]: { $exists: true },
        $or: imported.map((name) => ({ [name]: { $exists: true } })),
      },
      { $set: { [IMPORTED_AT]: new Date() }, $unset: Object.fromEntries(imported.map((name) => [name, ''])) },
      { collation: LOOSELY },
    );
    return modifiedCount;
  }
}
