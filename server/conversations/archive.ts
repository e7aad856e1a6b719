import type { Model } from 'mongoose';
import type { Logger } from 'pino';
import { Breaker } from '../../fallbacks/breaker.ts';
import {
  isRefusal,
  MongoClient,
  type MongoDocument,
  type MongoSettings,
  withIndexes,
} from '../../fallbacks/clients/mongo.ts';
import { withDeadline } from '../../fallbacks/deadline.ts';
import type { Destination } from '../../fallbacks/outbox.ts';
import { type ConversationEvent, isNewer } from './events.ts';
import type { Visitor } from './indexes/summaries.ts';
import { ARCHIVE } from './journal.ts';

export const EVENTS_COLLECTION = 'holdline_events';
const DEADLINE_MS = 5_000;

/** The deadline for finding a visitor's conversations, which they wait on before their chat opens. */
const FIND_DEADLINE_MS = 1_000;

const INDEXES = [
  { key: { conversationId: 1, _id: 1 } },
  { key: { customerId: 1 }, sparse: true },
  { key: { tokenHash: 1 }, sparse: true },
] as const;

/** Reads a document as an event with no version check, for the journal, which makes its own. */
export const uncheckedEventOf = ({ _id, ...event }: MongoDocument) =>
  ({ ...event, id: _id }) as ConversationEvent;

export function eventOf(document: MongoDocument): ConversationEvent {
  const event = uncheckedEventOf(document);
  if (isNewer(event)) throw new Error('it was written by a newer Holdline');
  return event;
}

/** What has been erased on this node, which a delivery under way must not bring back. */
interface Erasures {
  isErased(conversationId: string): boolean;
  /** The journal's copy of an event, if an erasure has redacted it. */
  redactedCopyOf(event: ConversationEvent): ConversationEvent | undefined;
}

/** The record of every conversation in MongoDB: one document an event, under the event's id. */
export class Archive implements Destination {
  readonly breaker: Breaker;
  readonly #client: MongoClient;
  readonly #model: () => Promise<Model<MongoDocument>>;
  readonly #indexedModel: () => Promise<Model<MongoDocument>>;
  readonly #erasures: Erasures;

  /** The archive opens a connection of its own, so that its backlog never delays an order look-up. */
  constructor(settings: MongoSettings, log: Logger, erasures: Erasures) {
    this.#erasures = erasures;
    this.#client = new MongoClient(settings);
    this.#model = this.#client.collection(EVENTS_COLLECTION);
    this.#indexedModel = withIndexes(this.#model, [...INDEXES], log);
    this.breaker = new Breaker({
      name: ARCHIVE,
      deadlineMs: DEADLINE_MS,
      probe: (signal) =>
        withDeadline((probeSignal) => this.#client.ping(probeSignal), FIND_DEADLINE_MS, signal),
      watchEveryMs: 2_000,
      isHarmless: isRefusal,
    });
    this.#client.onLost(() => this.breaker.connectionLost());
  }

  async deliver(payloads: string[]): Promise<void> {
    const model = await this.#indexedModel();
    const events = payloads.map((payload): ConversationEvent => JSON.parse(payload));
    const writes = events.map(({ id, ...event }) => ({
      updateOne: { filter: { _id: id as never }, update: { $setOnInsert: event }, upsert: true },
    }));
    // Past mongoose, which would walk every field of every event and change none.
    await model.collection.bulkWrite(writes, { ordered: true });

    // An erasure may have swept the archive while these were on their way. A lane is one conversation.
    const conversationId = events[0]?.conversationId;
    if (conversationId && this.#erasures.isErased(conversationId)) await model.deleteMany({ conversationId });
    for (const { id, ...redacted } of events.flatMap((event) => this.#erasures.redactedCopyOf(event) ?? []))
      await model.replaceOne({ _id: id }, redacted);
  }

  /** The ids of the visitor's latest conversations. */
  find(visitor: Visitor): Promise<string[]> {
    const search = async (signal: AbortSignal) => {
      const model = await this.#model();
      const opened = await model
        .find(visitor, { conversationId: 1 }, { sort: { _id: -1 }, limit: 5, signal })
        .lean();
      return opened.map(({ conversationId }) => String(conversationId));
    };
    return this.breaker.call((signal) => withDeadline(search, FIND_DEADLINE_MS, signal));
  }

  async read(conversationId: string): Promise<ConversationEvent[]> {
    const documents = await this.breaker.call(async (signal) =>
      (await this.#model()).find({ conversationId }, null, { signal }).lean(),
    );

    return documents.map(eventOf);
  }

  close(): void {
    this.breaker.stop();
    this.#client.close();
  }
}
