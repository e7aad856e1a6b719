import { MongoClient, type MongoSettings } from '../../../fallbacks/clients/mongo.ts';
import { isUnfinished } from '../../conversations/actions.ts';
import { EVENTS_COLLECTION, eventOf } from '../../conversations/archive.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { contentOf, FILES_COLLECTION } from '../nodes/shared-files.ts';

const SIGNED = { $or: [{ customerId: { $exists: true } }, { 'sender.customer': { $exists: true } }] };

/** Reads and erases customers' data in the MongoDB archive. It has its own connection, as these reads may be long. */
export class Archived {
  readonly #client: MongoClient;
  readonly #events;
  readonly #files;

  /** Connects, and rejects if MongoDB does not answer. The caller closes it. */
  static async open(settings: MongoSettings): Promise<Archived> {
    return new Archived(await MongoClient.connect(settings));
  }

  private constructor(client: MongoClient) {
    this.#client = client;
    this.#events = this.#client.collection(EVENTS_COLLECTION);
    this.#files = this.#client.collection(FILES_COLLECTION);
  }

  /** Calls `see` with every event, or only those with a signed-in customer. */
  async read(see: (event: ConversationEvent) => void, { onlySigned = false } = {}): Promise<void> {
    for await (const document of (await this.#events())
      .find(onlySigned ? SIGNED : {})
      .lean()
      .cursor())
      see(eventOf(document));
  }

  async events(conversationId: string): Promise<ConversationEvent[]> {
    return (await (await this.#events()).find({ conversationId }).lean()).map(eventOf);
  }

  async file(id: string): Promise<Buffer | undefined> {
    const found = await (await this.#files()).findOne({ _id: id }).lean();
    return found ? contentOf(found) : undefined;
  }

  /** The conversations whose events all sort before this id. */
  async idleBefore(eventId: string): Promise<string[]> {
    const idle = await (await this.#events()).aggregate<{ _id: string }>([
      { $group: { _id: '$conversationId', latest: { $max: '$_id' } } },
      { $match: { latest: { $lt: eventId } } },
    ]);
    return idle.map(({ _id }) => _id);
  }

  /** Those of these conversations that have an unfinished change, or an event that does not sort before this id. */
  async inUse(conversationIds: string[], eventId: string): Promise<string[]> {
    const model = await this.#events();
    const among = { conversationId: { $in: conversationIds } };
    const recent = await model.distinct('conversationId', { ...among, _id: { $gte: eventId } });
    const steps = await model.find({ ...among, type: 'action' }, null, { sort: { _id: 1 } }).lean();

    const keys = new Set<string>();
    const latest = new Map<string, EventOf<'action'>>();
    for (const step of steps.map(eventOf) as EventOf<'action'>[]) {
      // As in the journal, the first of two events under one key counts.
      if (keys.has(step.key ?? step.id)) continue;
      keys.add(step.key ?? step.id);
      latest.set(step.action.id, step);
    }

    const unfinished = [...latest.values()].filter(({ action }) => isUnfinished(action));
    return [...recent.map(String), ...unfinished.map(({ conversationId }) => conversationId)];
  }

  async erase(conversationIds: string[]): Promise<void> {
    await (await this.#events()).deleteMany({ conversationId: { $in: conversationIds } });
    await (await this.#files()).deleteMany({ 'file.conversationId': { $in: conversationIds } });
  }

  /** Replaces the archived events that have the same ids as these, and adds none. */
  async rewrite(events: ConversationEvent[]): Promise<void> {
    for (const { id, ...event } of events) {
      for (const file of (event.type === 'message' && event.message.files) || [])
        await (await this.#files()).updateOne({ _id: file.id }, { $set: { 'file.name': file.name } });
      await (await this.#events()).replaceOne({ _id: id }, event);
    }
  }

  close(): void {
    this.#client.close();
  }
}
