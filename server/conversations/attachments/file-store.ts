import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { DAY_MS } from '../../../fallbacks/clock.ts';
import type { Attachment } from '../../protocol/chat.ts';
import { FILE_TYPES } from '../../protocol/files.ts';
import { Refused } from '../../protocol/refusal.ts';
import { maskFileName } from '../../protocol/secrets.ts';
import type { ConversationEvent } from '../events.ts';
import type { Journal } from '../journal.ts';
import { attachedTo, isStaffUpload, STAFF } from './attached.ts';
import { FileQuota, type Removable } from './file-quota.ts';

const MAX_NAME_LENGTH = 100;
const SNIFFED_BYTES = 4_100;

/** The network of a copy of another node's file, and of a file that was stored without one. */
const NO_NETWORK = '';

const MIGRATIONS = [
  `CREATE TABLE files (
     id TEXT PRIMARY KEY,
     conversation_id TEXT NOT NULL,
     name TEXT NOT NULL,
     type TEXT NOT NULL,
     bytes INTEGER NOT NULL,
     added_at INTEGER NOT NULL,
     is_sent INTEGER NOT NULL DEFAULT 0
   );
   CREATE INDEX files_by_conversation ON files (conversation_id, added_at);`,
  'ALTER TABLE files ADD is_shared INTEGER NOT NULL DEFAULT 0;',
  `ALTER TABLE files ADD network TEXT NOT NULL DEFAULT '';
   ALTER TABLE files ADD is_claimed INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX files_by_network ON files (network, bytes);`,
];

export interface StoredFile extends Attachment {
  conversationId: string;
}

/** The store through which nodes share their files. */
interface RemoteFiles {
  /** Offers an upload to the other nodes. Never rejects. */
  put(file: StoredFile, content: Buffer): Promise<void>;
  /** Keeps a file that has been sent in a message. It is called inside a transaction. */
  keep(file: StoredFile): void;
  /** Deletes a file that was evicted to make room. It is called inside a transaction. */
  drop(file: Pick<StoredFile, 'id' | 'conversationId'>): void;
  get(id: string): Promise<{ file: StoredFile; content: Buffer } | undefined>;
}

/** The bytes that tell a file's type. Only a PNG needs all, and `file-type` would walk every entry of a whole archive. */
const sniffedPart = (content: Buffer) =>
  content.toString('latin1', 0, 4) === '\x89PNG' ? content : content.subarray(0, SNIFFED_BYTES);

/** A safe name for a file. Its extension comes from the bytes, so a download is never saved as a program or a page. */
function nameOf(given: string, extension: string): string {
  const { name } = parse(given.replaceAll('\\', '/').replace(/[\p{Cc}\p{Cf}]/gu, ''));
  return `${name.trim().slice(0, MAX_NAME_LENGTH).toWellFormed() || 'file'}.${extension}`;
}

/** Stores attachments: the bytes in a folder under their id, and the details in the journal's database. */
export class FileStore {
  readonly #sql: Sql;
  readonly #folder: string;
  readonly #quota: FileQuota;
  #remote: RemoteFiles | undefined;

  /** `database` is the journal's, so that a file counts as sent exactly when its message is stored. */
  constructor(database: Database, journal: Journal, folder: string, maxTotalBytes: number) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    migrate(database, 'files', MIGRATIONS);
    this.#sql = sqlOn(database);
    this.#folder = folder;
    this.#quota = new FileQuota(database, journal, maxTotalBytes);
  }

  /** Marks the files of a message or note as sent, so that they are kept. Call it in that event's transaction. */
  keepAttached(event: ConversationEvent): void {
    for (const { id } of attachedTo(event)) this.#markSent(id);
  }

  /** Starts sharing files with the other nodes, including those that were sent earlier. */
  share(remote: RemoteFiles): void {
    this.#remote = remote;
    this.#sql.transaction(() => {
      const unshared = this.#sql.rows<StoredFile>`
        UPDATE files SET is_shared = 1 WHERE is_sent AND NOT is_shared
        RETURNING id, name, type, bytes, conversation_id AS conversationId`;
      for (const file of unshared) remote.keep(file);
    })();
  }

  /** Stores an upload, which is on disk when this resolves. Safe to call twice. No quota applies to the network `STAFF`. */
  async add(
    conversationId: string,
    givenName: string,
    content: Buffer,
    network: string,
  ): Promise<Attachment> {
    const { fileTypeFromBuffer } = await import('file-type');
    const detected = await fileTypeFromBuffer(sniffedPart(content)).catch(() => undefined);
    const type = FILE_TYPES.find((allowed) => allowed === detected?.mime);
    if (!detected || !type) {
      const what = detected ? `a file of the type ${detected.mime}` : 'neither a photo nor a PDF';
      throw new Refused('file_type_not_allowed', `That is ${what}. Send a JPEG, PNG, WebP, GIF or PDF.`);
    }

    const name = nameOf(maskFileName(givenName), detected.ext);
    const digest = createHash('sha256')
      .update(`${conversationId}/${name}/`)
      .update(content)
      .digest('hex')
      .slice(0, 32);
    const id = network === STAFF ? STAFF + digest : digest;
    const file = { id, name, type, bytes: content.length };

    await this.#removeUnsent();
    const evicted =
      network === STAFF || this.get(id)
        ? []
        : this.#quota.toMakeRoomFor({ conversationId, network, bytes: file.bytes });
    await Promise.all([this.#remove(evicted), this.#write({ ...file, conversationId }, content, network)]);
    await this.#remote?.put({ ...file, conversationId }, content);
    return file;
  }

  /** Copies to this node the files that were uploaded to another. Like any unsent file, a copy is deleted after a day. */
  async fetch(ids: string[]): Promise<void> {
    const isHere = (id: string) => this.get(id) && existsSync(this.pathOf(id));
    for (const id of this.#remote ? ids.filter((one) => !isHere(one)) : []) {
      const found = await this.#remote?.get(id).catch(() => {
        throw new Refused('unavailable', 'That file is on another node, and cannot be fetched right now.');
      });
      if (!found) continue;
      await this.#removeUnsent();
      await this.#write(found.file, found.content, isStaffUpload(id) ? STAFF : NO_NETWORK);
    }
  }

  /** The attachments with these ids. Rejects if one was not uploaded to this conversation, or a customer names one of staff's. */
  async attachments(conversationId: string, ids: string[], { isStaff = false } = {}): Promise<Attachment[]> {
    await this.fetch(ids);
    return [...new Set(ids)].map((id) => {
      const stored = this.get(id);
      if (stored?.conversationId !== conversationId || (isStaffUpload(id) && !isStaff))
        throw new Refused(
          'invalid_payload',
          `files: ${id} was not uploaded to this conversation in the past day.`,
        );

      const { conversationId: _own, ...attachment } = stored;
      return attachment;
    });
  }

  get(id: string): StoredFile | undefined {
    return this.#sql.row<StoredFile>`
      SELECT id, name, type, bytes, conversation_id AS conversationId FROM files WHERE id = ${id}`;
  }

  async erase(conversationIds: string[]): Promise<void> {
    const ids = this.#sql.column`
      SELECT id FROM files WHERE conversation_id IN (SELECT value FROM json_each(${conversationIds}))`;
    for (const id of ids) {
      await rm(this.pathOf(id), { force: true });
      this.#sql.run`DELETE FROM files WHERE id = ${id}`;
    }
    await this.removeAbandoned();
  }

  /** Deletes one file from this node. It is synchronous, so that it can share a transaction with its message's redaction. */
  eraseOne(id: string): void {
    rmSync(this.pathOf(id), { force: true });
    this.#sql.run`DELETE FROM files WHERE id = ${id}`;
  }

  /** Deletes the partial files that have no row. An upload that is under way has its row. */
  removeAbandoned(): Promise<void> {
    return this.#removePartials((id) => !this.get(id));
  }

  /** Deletes every partial file. Call it only at the service's start, when no upload is under way. */
  removeInterrupted(): Promise<void> {
    return this.#removePartials(() => true);
  }

  rename({ id, name }: Attachment): void {
    this.#sql.run`UPDATE files SET name = ${name} WHERE id = ${id}`;
  }

  pathOf(id: string): string {
    return join(this.#folder, id);
  }

  async read(id: string): Promise<Buffer> {
    await this.fetch([id]);
    return readFile(this.pathOf(id));
  }

  async #write(file: StoredFile, content: Buffer, network: string): Promise<void> {
    const { id, conversationId, name, type, bytes } = file;
    // The row comes first, so that uploads under way count against the limits too.
    this.#sql.run`INSERT INTO files
      VALUES (${id}, ${conversationId}, ${name}, ${type}, ${bytes}, ${Date.now()}, 0, 0, ${network}, 0)
      ON CONFLICT DO UPDATE SET added_at = excluded.added_at`;

    const partial = this.pathOf(`${file.id}.${randomUUID()}.partial`);
    try {
      await writeFile(partial, content, { mode: 0o600, flush: true });
      await rename(partial, this.pathOf(file.id));
    } finally {
      await rm(partial, { force: true });
    }
  }

  async #removePartials(isStale: (id: string) => boolean): Promise<void> {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const [id = ''] = name.split('.');
      if (name.endsWith('.partial') && isStale(id)) await rm(this.pathOf(name), { force: true });
    }
  }

  #markSent(id: string): void {
    this.#sql.run`UPDATE files SET is_sent = 1 WHERE id = ${id}`;
    const file = this.get(id);
    if (!file || !this.#remote) return;
    this.#sql.run`UPDATE files SET is_shared = 1 WHERE id = ${id}`;
    this.#remote.keep(file);
  }

  async #removeUnsent(): Promise<void> {
    const ids = this.#sql.column`
      DELETE FROM files WHERE NOT is_sent AND added_at < ${Date.now() - DAY_MS} RETURNING id`;
    await Promise.all(ids.map((id) => rm(this.pathOf(id), { force: true })));
  }

  /** Deletes files. Their rows are deleted synchronously, so the quota is free when this returns. */
  #remove(files: Removable[]): Promise<unknown> {
    this.#sql.transaction(() => {
      for (const file of files) {
        this.#sql.run`DELETE FROM files WHERE id = ${file.id}`;
        if (file.network !== NO_NETWORK) this.#remote?.drop(file);
      }
    })();
    return Promise.all(files.map(({ id }) => rm(this.pathOf(id), { force: true })));
  }
}
