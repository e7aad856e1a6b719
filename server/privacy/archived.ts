import { withDeadline } from '../../fallbacks/deadline.ts';
import { MongoClient, type MongoSettings } from '../../fallbacks/mongo-client.ts';
import { contentOf, FILES_COLLECTION } from '../cluster/shared-files.ts';
import { EVENTS_COLLECTION, eventOf } from '../conversations/archive.ts';
import type { ConversationEvent } from '../conversations/events.ts';
import type { Directory } from './directory.ts';

const IDENTIFYING = {
  $or: [{ type: { $in: ['opened', 'contact', 'verified', 'challenge'] } }, { 'message.author': 'customer' }],
};

/** What MongoDB holds of customers, over a connection of its own: these reads are rare, and may be long. */
export class Archived {
  readonly #client: MongoClient;
  readonly #events;
  readonly #files;

  /** Rejects if MongoDB does not answer. The caller closes it. */
  static async open(settings: MongoSettings): Promise<Archived> {
    const archived = new Archived(settings);
    await withDeadline((signal) => archived.#client.ping(signal), settings.connectTimeoutMs).catch(
      (error) => {
        archived.close();
        throw error;
      },
    );
    return archived;
  }

  private constructor(settings: MongoSettings) {
    this.#client = new MongoClient(settings);
    this.#events = this.#client.collection(EVENTS_COLLECTION);
    this.#files = this.#client.collection(FILES_COLLECTION);
  }

  async fill(directory: Directory): Promise<void> {
    for await (const document of (await this.#events()).find(IDENTIFYING).lean().cursor())
      directory.see(eventOf(document));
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

  async erase(conversationIds: string[]): Promise<void> {
    await (await this.#events()).deleteMany({ conversationId: { $in: conversationIds } });
    await (await this.#files()).deleteMany({ 'file.conversationId': { $in: conversationIds } });
  }

  close(): void {
    this.#client.close();
  }
}
