import type { Model } from 'mongoose';
import type { Logger } from 'pino';
import type { Breaker } from '../../../fallbacks/breaker.ts';
import { type MongoDocument, withIndexes } from '../../../fallbacks/clients/mongo.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import type { Destination, Outbox } from '../../../fallbacks/outbox.ts';
import type { FileStore, RemoteFiles, StoredFile } from '../../conversations/attachments/file-store.ts';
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
export class SharedFiles implements RemoteFiles, Destination {
  readonly breaker: Breaker;
  readonly batchSize = 1;
  readonly #model: () => Promise<Model<MongoDocument>>;
  readonly #files: FileStore;
  readonly #outbox: Outbox;

  constructor({ client, breaker }: ReplicaSet, files: FileStore, outbox: Outbox, log: Logger) {
    this.breaker = breaker;
    this.#model = withIndexes(client.collection(FILES_COLLECTION), [...INDEXES], log);
    this.#files = files;
    this.#outbox = outbox;
  }

  async put(file: StoredFile, content: Buffer): Promise<void> {
    const insert = () => this.#insert(file, content, { unsentSince: new Date() });
    await withDeadline(() => this.breaker.call(insert), PUT_WAIT_MS).catch(() => {});
  }

  keep({ id, conversationId }: StoredFile): void {
    this.#outbox.add(FILES, conversationId, id);
  }

  drop({ id, conversationId }: Pick<StoredFile, 'id' | 'conversationId'>): void {
    this.#outbox.add(FILES, conversationId, DROP + id);
  }

  async deliver([payload = '']: string[]): Promise<void> {
    if (payload.startsWith(DROP)) await (await this.#model()).deleteOne({ _id: payload.slice(DROP.length) });
    else await this.#keepForGood(payload);
  }

  async #keepForGood(id: string): Promise<void> {
    const kept = async () => (await this.#model()).updateOne({ _id: id }, { $unset: { unsentSince: '' } });
    const file = this.#files.get(id);
    if ((await kept()).matchedCount > 0 || !file) return;

    await this.#insert(file, await this.#files.read(id));
    // The upload's own write may have landed in between.
    await kept();
  }

  async get(id: string) {
    const found = await this.breaker.call(async (signal) =>
      (await this.#model()).findOne({ _id: id }, null, { signal }).lean(),
    );
    return found ? { file: found.file as StoredFile, content: contentOf(found) } : undefined;
  }

  async #insert(file: StoredFile, content: Buffer, more = {}): Promise<void> {
    const model = await this.#model();
    await model.updateOne({ _id: file.id }, { $setOnInsert: { file, content, ...more } }, { upsert: true });
  }
}
