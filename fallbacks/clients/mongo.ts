import { setImmediate as nextTick } from 'node:timers/promises';
import type { Connection, Model, mongo } from 'mongoose';
import type { Logger } from 'pino';
import { z } from 'zod';
import { causeOf } from '../cause.ts';
import { withDeadline } from '../deadline.ts';
import { retryForever } from '../retry-forever.ts';
import { mongoose } from './packages.ts';

/** Server errors that come of a shutdown or an election. */
const PASSING_TROUBLE = /Interrupted|Shutdown|NotWritablePrimary|NotPrimary|PrimarySteppedDown|TimeLimit/;

/** Codes for a missing right (Atlas too), read-only mode, a validator, a unique index or a malformed document. */
const FORBIDDEN_CODES = [13, 8000, 20, 371, 121, 11000, 2, 14, 28, 17419];

export interface MongoSettings {
  uri: string;
  connectTimeoutMs: number;
  socketTimeoutMs: number;
}

export type MongoDocument = { _id: unknown } & Record<string, unknown>;

/** A MongoDB connection string, validated by the driver without connecting. */
export const mongoUri = z.string().superRefine((uri, context) => {
  try {
    new (mongoose().mongo.MongoClient)(uri);
  } catch (error) {
    context.addIssue(`${causeOf(error)} (in a password, percent-encode @, : and /)`);
  }
});

/** Whether a working server refused the operation, so that a retry would not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof mongoose().mongo.MongoServerError && !PASSING_TROUBLE.test(error.codeName ?? '');
}

/** Whether the server rejected a write that it will never accept, so that nothing was written. */
export function isForbidden(error: unknown): boolean {
  return error instanceof mongoose().mongo.MongoServerError && FORBIDDEN_CODES.includes(Number(error.code));
}

/** Wraps a collection's opener to create its indexes first. A refused index is only logged: queries work without. */
export function withIndexes(
  open: () => Promise<Model<MongoDocument>>,
  indexes: mongo.IndexDescription[],
  log: Logger,
): () => Promise<Model<MongoDocument>> {
  let isIndexed = false;

  return async () => {
    const model = await open();
    for (const index of isIndexed ? [] : indexes) {
      await model.collection.createIndexes([index]).catch((error) => {
        if (!isRefusal(error)) throw error;
        log.warn(
          { collection: model.modelName, index: index.key, cause: causeOf(error) },
          'cannot create an index',
        );
      });
    }
    isIndexed = true;
    return model;
  };
}

/** A mongoose connection that keeps trying in the background, and that nothing has to wait for. */
export class MongoClient {
  readonly #connection: Connection = mongoose().createConnection();
  readonly #stopping = new AbortController();
  #opening: Promise<unknown>;

  /** A client for one job, which the caller closes. Rejects if the server does not answer. */
  static async connect(settings: MongoSettings): Promise<MongoClient> {
    const client = new MongoClient(settings);
    await withDeadline((signal) => client.ping(signal), settings.connectTimeoutMs).catch((error) => {
      client.close();
      throw error;
    });
    return client;
  }

  constructor({ uri, connectTimeoutMs, socketTimeoutMs }: MongoSettings) {
    // These timeouts only bound background work. A customer is protected by the chain's deadline and hedge.
    const open = () =>
      this.#connection.openUri(uri, {
        bufferCommands: false,
        autoIndex: false,
        autoCreate: false,
        serverSelectionTimeoutMS: connectTimeoutMs,
        connectTimeoutMS: connectTimeoutMs,
        waitQueueTimeoutMS: connectTimeoutMs,
        socketTimeoutMS: socketTimeoutMs,
        heartbeatFrequencyMS: 500,
        // A wait for a free connection would pass for the server's silence. They are opened only as a burst needs them.
        maxPoolSize: 100,
        // Without `journal`, a killed mongod loses writes that it had acknowledged.
        writeConcern: { w: 'majority', journal: true },
      });

    // Not at once, or on a slow machine the rest of start-up would use up the time for connecting.
    this.#opening = nextTick().then(open);

    // The driver mends a connection that once worked, but mongoose never retries a first one that failed.
    // Callers see the last outcome, so they get a cause such as a wrong password and do not wait again.
    const reopen = async () => {
      const attempt = open();
      await attempt.finally(() => {
        this.#opening = attempt;
      });
    };
    this.#opening.catch(() => retryForever(reopen, { signal: this.#stopping.signal, maxWaitMs: 500 }));
  }

  /** A collection whose documents are parsed by their reader, so mongoose neither casts nor adds fields. */
  collection(name: string): () => Promise<Model<MongoDocument>> {
    const { Schema } = mongoose();
    const schema = new Schema<MongoDocument>(
      { _id: Schema.Types.Mixed },
      { strict: false, bufferCommands: false, autoIndex: false, autoCreate: false },
    );
    schema.set('versionKey', false);
    const model = this.#connection.model<MongoDocument>(name, schema, name);

    return async () => {
      await this.#opening;
      return model;
    };
  }

  async ping(signal: AbortSignal): Promise<void> {
    await this.#opening;
    await this.#connection.getClient().db().command({ ping: 1 }, { signal });
  }

  /** Rejects for a standalone server, which has no change streams. */
  async requireReplicaSet(signal: AbortSignal): Promise<void> {
    await this.#opening;
    const hello = await this.#connection.getClient().db().command({ hello: 1 }, { signal });
    if (!hello.setName && hello.msg !== 'isdbgrid') throw new Error('MongoDB is not a replica set');
  }

  /** The time up to which a secondary has every write; undefined for any other server, which is current. */
  async replicatedUntil(signal: AbortSignal): Promise<string | undefined> {
    await this.#opening;
    const client = this.#connection.getClient();
    const hello = await client.db().command({ hello: 1 }, { readPreference: client.readPreference, signal });
    return hello.secondary ? hello.lastWrite.lastWriteDate.toISOString() : undefined;
  }

  onLost(listener: () => void): void {
    // A first connect that fails also says `disconnected`, but its own error names the cause.
    this.#connection.once('open', () => this.#connection.on('disconnected', listener));
  }

  /** Closes the connection without waiting, since a frozen server would never answer. */
  close(): void {
    this.#stopping.abort();
    this.#connection.removeAllListeners('disconnected');
    this.#opening.finally(() => this.#connection.destroy(true)).catch(() => {});
  }
}
