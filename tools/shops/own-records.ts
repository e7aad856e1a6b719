/** Reads and deletes the orders in Holdline's own stores as they are stored, for an export or an erasure. */

import { existsSync } from 'node:fs';
import { setImmediate as nextTick } from 'node:timers/promises';
import type { Collection } from 'mongoose';
import { MongoClient, type MongoSettings } from '../../fallbacks/clients/mongo.ts';
import { mongoose } from '../../fallbacks/clients/packages.ts';
import {
  closing,
  type Database,
  emptyLog,
  openDatabase,
  writeWhenFree,
} from '../../fallbacks/clients/sqlite.ts';
import { tryOr } from '../../fallbacks/try-or.ts';

const BATCH_SIZE = 200;

/** Enough of a record to say whose it is. The shop's systems may have written one that is no readable order. */
export interface RecordOwner {
  id?: string;
  customerId?: string;
  email?: string;
  /** The earliest time at which the record can have been stored; 0 if unknown. */
  sinceMs: number;
}

type IsWanted = (owner: RecordOwner) => boolean;
type StoredRecord = Record<string, unknown>;

/** One own store's records. Each call connects anew, reads them all, and rejects if the store does not answer. */
export interface OwnRecords {
  name: string;
  find(isWanted: IsWanted): Promise<StoredRecord[]>;
  /** Deletes the wanted records. Safe to repeat. */
  erase(isWanted: IsWanted): Promise<void>;
  /** Empties the store's log. Returns false while earlier versions of the records may linger on this disk. */
  emptyLog(): boolean;
}

function ownerOf({ _id, id, customerId, email, placedAt, updatedAt }: StoredRecord): RecordOwner {
  const textOf = (value: unknown) => (value == null ? undefined : String(value).trim());
  const placedAtMs = new Date((placedAt ?? updatedAt ?? 0) as string).getTime() || 0;
  const insertedAtMs = _id && _id instanceof mongoose().Types.ObjectId ? _id.getTimestamp().getTime() : 0;
  return {
    id: textOf(id),
    customerId: textOf(customerId),
    email: textOf(email),
    sinceMs: Math.max(placedAtMs, insertedAtMs),
  };
}

/** The records in the embedded store's file, which may also be left from before the shop had another primary. */
export function embeddedRecords(path: string): OwnRecords {
  async function each(
    isWanted: IsWanted,
    take: (key: string, record: StoredRecord, database: Database) => unknown,
  ) {
    if (!existsSync(path)) return;
    const database = openDatabase(path);
    try {
      if (!database.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'orders'").get()) return;
      const page = database.prepare<[string], { key: string; body: string; marks?: string }>(
        `SELECT * FROM orders WHERE key > ? ORDER BY key LIMIT ${BATCH_SIZE}`,
      );
      for (let after: string | undefined = ''; after !== undefined; await nextTick()) {
        const rows = page.all(after);
        for (const { key, body, marks } of rows) {
          const record = JSON.parse(body);
          if (isWanted(ownerOf(record)))
            await take(key, { ...record, ...(marks && { holdline: JSON.parse(marks) }) }, database);
        }
        after = rows.at(-1)?.key;
      }
    } finally {
      database.close();
    }
  }

  return {
    name: 'orders.db',
    async find(isWanted) {
      const records: StoredRecord[] = [];
      await each(isWanted, (_key, record) => records.push(record));
      return records;
    },
    erase: (isWanted) =>
      each(isWanted, (key, _record, database) =>
        writeWhenFree(database, () => database.prepare('DELETE FROM orders WHERE key = ?').run(key)),
      ),
    emptyLog: () => !existsSync(`${path}-wal`) || tryOr(() => closing(openDatabase(path), emptyLog), false),
  };
}

/** The records in MongoDB's `orders`. Emails are compared here, since its indexes take `a.b@` and `ab@` for one. */
export function mongoRecords(settings: MongoSettings): OwnRecords {
  async function withWanted<T>(
    isWanted: IsWanted,
    work: (collection: Collection, filter: object) => Promise<T>,
  ): Promise<T> {
    const client = await MongoClient.connect(settings);
    try {
      const { collection } = await client.collection('orders')();
      const projection = { id: 1, customerId: 1, email: 1, placedAt: 1, updatedAt: 1 };
      const ids = [];
      for await (const document of collection.find({}, { projection, readPreference: 'primary' }))
        if (isWanted(ownerOf(document))) ids.push(document._id);
      return await work(collection, { _id: { $in: ids } });
    } finally {
      client.close();
    }
  }

  return {
    name: 'MongoDB',
    find: (isWanted) => withWanted(isWanted, (collection, filter) => collection.find(filter).toArray()),
    erase: (isWanted) =>
      withWanted(isWanted, async (collection, filter) => void (await collection.deleteMany(filter))),
    emptyLog: () => true,
  };
}
