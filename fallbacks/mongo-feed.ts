import { setTimeout as wait } from 'node:timers/promises';
import type { Model } from 'mongoose';
import { isRefusal, type MongoDocument } from './clients/mongo.ts';
import { mongoose } from './clients/packages.ts';
import type { Feed, FeedChange, Progress } from './feed.ts';
import { valueAt } from './paths.ts';

const BATCH_SIZE = 500;
const STREAM_WAIT_MS = 1_000;

/** Each poll reaches this far back, for writers whose clock is behind or whose write commits late. */
const POLL_OVERLAP_MS = 10_000;

type Position = { resumeAfter: unknown } | { polledAtMs: number };

interface MongoFeedOptions<T> {
  identity: string;
  model: () => Promise<Model<MongoDocument>>;
  /** Reads a document as a record; undefined if it is not one. */
  parse: (document: MongoDocument) => T | undefined;
  /** The path of the date that writers move on every change. Polling follows the records that have it. */
  stamp: string | undefined;
  /** The paths of dates that only some writers move. Polling checks these too. */
  otherStamps: string[];
  pollEveryMs: number;
}

/** Follows a collection by change stream where the server offers one, and by polling where it does not. */
export function mongoFeed<T>(options: MongoFeedOptions<T>): Feed<T> {
  const { identity, model, parse, stamp, otherStamps, pollEveryMs } = options;
  const { EJSON } = mongoose().mongo.BSON;
  let isStreaming = false;

  const refOf = ({ _id }: { _id: unknown }) => EJSON.stringify({ _id });
  const changeOf = (document: MongoDocument): FeedChange<T> => ({
    ref: refOf(document),
    record: parse(document),
    followed: isStreaming || (stamp !== undefined && valueAt(document, stamp) instanceof Date),
  });

  /** The earlier of the server's clock and ours. Writers stamp by either, and the later one would skip changes. */
  async function pollClockMs(): Promise<number> {
    const nowMs = Date.now();
    const { localTime } = await (await model()).db.getClient().db().command({ hello: 1 });
    return Math.min(nowMs, Number(localTime) || nowMs);
  }

  async function position(): Promise<string> {
    const polledAtMs = await pollClockMs();
    const stream = (await model()).collection.watch([], { maxAwaitTimeMS: 1 });
    try {
      await stream.tryNext();
      isStreaming = true;
      return EJSON.stringify({ resumeAfter: stream.resumeToken });
    } catch (error) {
      // A standalone server has no change streams, and a user may lack the right to open one.
      if (!isRefusal(error)) throw error;
      isStreaming = false;
      return EJSON.stringify({ polledAtMs });
    } finally {
      stream.close().catch(() => {});
    }
  }

  async function* read(filter: Record<string, unknown>): AsyncIterable<FeedChange<T>[]> {
    let batch: FeedChange<T>[] = [];
    for await (const document of (await model()).collection.find(filter, { batchSize: BATCH_SIZE })) {
      if (batch.push(changeOf(document)) < BATCH_SIZE) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
  }

  async function* poll(fromMs: number, signal: AbortSignal): AsyncIterable<Progress<T>> {
    for (let polledAtMs = fromMs; ; await wait(pollEveryMs, undefined, { signal })) {
      const [startedAtMs, nextPolledAtMs] = [Date.now(), await pollClockMs()];
      const since = { $gte: new Date(polledAtMs - POLL_OVERLAP_MS) };
      const filter = stamp && { $or: [stamp, ...otherStamps].map((field) => ({ [field]: since })) };
      for await (const changes of filter ? read(filter) : []) {
        yield { changes, position: EJSON.stringify({ polledAtMs }) };
      }

      const count = await (await model()).estimatedDocumentCount();
      polledAtMs = nextPolledAtMs;
      yield { changes: [], position: EJSON.stringify({ polledAtMs }), asOfMs: startedAtMs, count };
    }
  }

  async function* stream(resumeAfter: unknown): AsyncIterable<Progress<T>> {
    const events = (await model()).collection.watch<MongoDocument>([], {
      resumeAfter,
      fullDocument: 'updateLookup',
      batchSize: BATCH_SIZE,
      maxAwaitTimeMS: STREAM_WAIT_MS,
    });

    try {
      for (;;) {
        const changes: FeedChange<T>[] = [];
        let asOfMs = Date.now();
        do {
          const event = await events.tryNext();
          if (!event) break;
          // The collection was dropped or renamed, which says nothing about any one record.
          if (!('documentKey' in event)) return;

          const document = 'fullDocument' in event ? event.fullDocument : undefined;
          changes.push(document ? changeOf(document) : { ref: refOf(event.documentKey), followed: true });
          asOfMs = Math.min(Date.now(), (event.clusterTime?.t ?? 0) * 1_000);
        } while (events.bufferedCount() > 0);

        yield { changes, position: EJSON.stringify({ resumeAfter: events.resumeToken }), asOfMs };
      }
    } catch (error) {
      // The position has left the oplog, or this is no longer the server that gave it.
      if (!isRefusal(error)) throw error;
    } finally {
      events.close().catch(() => {});
    }
  }

  return {
    identity,
    position,
    scan: () => read({}),
    follow(encoded, signal) {
      const from: Position = EJSON.parse(encoded);
      isStreaming = 'resumeAfter' in from;
      return 'resumeAfter' in from ? stream(from.resumeAfter) : poll(from.polledAtMs, signal);
    },
  };
}
