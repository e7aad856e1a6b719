import { MongoClient, type MongoSettings } from '../../../fallbacks/clients/mongo.ts';
import { isUnfinished } from '../../conversations/actions.ts';
import { EVENTS_COLLECTION, eventOf } from '../../conversations/archive.ts';
import { attachedTo } from '../../conversations/attachments/attached.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { NO_ACTIVITY } from '../../conversations/indexes/activity.ts';
import { contentOf, FILES_COLLECTION } from '../nodes/shared-files.ts';

const SIGNED = { $or: [{ customerId: { $exists: true } }, { 'sender.customer': { $exists: true } }] };

export type Archived = Awaited<ReturnType<typeof openArchived>>;

/**
 * Reads and erases customers' data in the MongoDB archive. It has its own connection, as these reads may be long, which
 * the caller closes. Rejects if MongoDB does not answer.
 */
export async function openArchived(settings: MongoSettings) {
  const client = await MongoClient.connect(settings);
  const allEvents = client.collection(EVENTS_COLLECTION);
  const files = client.collection(FILES_COLLECTION);

  return {
    /** Calls `see` with every event, or only those with a signed-in customer. */
    async read(see: (event: ConversationEvent) => void, { onlySigned = false } = {}): Promise<void> {
      const found = (await allEvents()).find(onlySigned ? SIGNED : {});
      for await (const document of found.lean().cursor()) see(eventOf(document));
    },

    async events(conversationId: string): Promise<ConversationEvent[]> {
      return (await (await allEvents()).find({ conversationId }).lean()).map(eventOf);
    },

    async file(id: string): Promise<Buffer | undefined> {
      const found = await (await files()).findOne({ _id: id }).lean();
      return found ? contentOf(found) : undefined;
    },

    /** The conversations that have been idle since this id. */
    async idleBefore(eventId: string): Promise<string[]> {
      const idle = await (await allEvents()).aggregate<{ _id: string }>([
        { $match: { type: { $ne: NO_ACTIVITY } } },
        { $group: { _id: '$conversationId', latest: { $max: '$_id' } } },
        { $match: { latest: { $lt: eventId } } },
      ]);
      return idle.map(({ _id }) => _id);
    },

    /** Those of these conversations that have an unfinished change, or have not been idle since this id. */
    async inUse(conversationIds: string[], eventId: string): Promise<string[]> {
      const model = await allEvents();
      const among = { conversationId: { $in: conversationIds } };
      const recent = await model.distinct('conversationId', {
        ...among,
        _id: { $gte: eventId },
        type: { $ne: NO_ACTIVITY },
      });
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
    },

    async erase(conversationIds: string[]): Promise<void> {
      await (await allEvents()).deleteMany({ conversationId: { $in: conversationIds } });
      await (await files()).deleteMany({ 'file.conversationId': { $in: conversationIds } });
    },

    async eraseFiles(ids: string[]): Promise<void> {
      if (ids.length > 0) await (await files()).deleteMany({ _id: { $in: ids } });
    },

    /** Replaces the archived events that have the same ids as these, and adds none. */
    async rewrite(events: ConversationEvent[]): Promise<void> {
      for (const { id, ...event } of events) {
        for (const file of attachedTo(event))
          await (await files()).updateOne({ _id: file.id }, { $set: { 'file.name': file.name } });
        await (await allEvents()).replaceOne({ _id: id }, event);
      }
    },

    close(): void {
      client.close();
    },
  };
}
