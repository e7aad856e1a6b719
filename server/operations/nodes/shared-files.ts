import type { Logger } from 'pino';
import { type MongoDocument, withIndexes } from '../../../fallbacks/clients/mongo.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import type { Outbox } from '../../../fallbacks/outbox.ts';
import type { FileStore, StoredFile } from '../../conversations/attachments/file-store.ts';
import type { ReplicaSet } from './replica-set.ts';

export const FILES = 'files';
export const FILES_COLLECTION = 'holdline_files';

/** An upload waits this long for MongoDB, so that staff on another node can open it as soon as it is sent. */
const PUT_WAIT_MS = 3_000;

/** Marks the id of a file that is to be deleted, where a bare id is one that is to be kept. */
const DROP = 'drop:';

const INDEXES = [
  { key: { unsentSince: 1 }, expireAfterSeconds: 86_400 },
  { key: { 'file.conversationId': 1 } },
] as const;

export const contentOf = ({ content }: MongoDocument): Buffer => Buffer.from(Object(content).buffer);

/** Attachments in MongoDB, one document each: the largest file fits in one. */
export function shareFiles({ client, breaker }: ReplicaSet, files: FileStore, outbox: Outbox, log: Logger) {
  const collection = withIndexes(client.collection(FILES_COLLECTION), [...INDEXES], log);

  async function keepForGood(id: string): Promise<void> {
    const kept = async () => (await collection()).updateOne({ _id: id }, { $unset: { unsentSince: '' } });
    const file = files.get(id);
    if ((await kept()).matchedCount > 0 || !file) return;

    await insertFile(file, await files.read(id));
    // The upload's own write may have landed in between.
    await kept();
  }

  async function insertFile(file: StoredFile, content: Buffer, more = {}): Promise<void> {
    const model = await collection();
    await model.updateOne({ _id: file.id }, { $setOnInsert: { file, content, ...more } }, { upsert: true });
  }

  return {
    breaker,
    batchSize: 1,

    async put(file: StoredFile, content: Buffer): Promise<void> {
      const insert = () => insertFile(file, content, { unsentSince: new Date() });
      await withDeadline(() => breaker.call(insert), PUT_WAIT_MS).catch(() => {});
    },

    keep({ id, conversationId }: StoredFile): void {
      outbox.add(FILES, conversationId, id);
    },

    drop({ id, conversationId }: Pick<StoredFile, 'id' | 'conversationId'>): void {
      outbox.add(FILES, conversationId, DROP + id);
    },

    async deliver([payload = '']: string[]): Promise<void> {
      if (payload.startsWith(DROP)) await (await collection()).deleteOne({ _id: payload.slice(DROP.length) });
      else await keepForGood(payload);
    },

    async get(id: string) {
      const found = await breaker.call(async (signal) =>
        (await collection()).findOne({ _id: id }, null, { signal }).lean(),
      );
      return found ? { file: found.file as StoredFile, content: contentOf(found) } : undefined;
    },
  };
}
