import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import { type Database, migrate } from '../../fallbacks/sqlite.ts';
import type { Journal } from '../conversations/journal.ts';
import type { Attachment } from '../protocol/chat.ts';
import { FILE_TYPES } from '../protocol/files.ts';
import { Refused } from '../protocol/refusal.ts';

const MAX_PER_CONVERSATION_A_DAY = 40;
const MAX_NAME_LENGTH = 100;
const DAY_MS = 86_400_000;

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
];

export interface StoredFile extends Attachment {
  conversationId: string;
}

function prepare(database: Database) {
  migrate(database, 'files', MIGRATIONS);
  return {
    add: database.prepare<[StoredFile & { nowMs: number }]>(
      `INSERT INTO files VALUES (:id, :conversationId, :name, :type, :bytes, :nowMs, 0)
       ON CONFLICT DO UPDATE SET added_at = :nowMs`,
    ),
    get: database.prepare<[string], StoredFile>(
      'SELECT id, name, type, bytes, conversation_id AS conversationId FROM files WHERE id = ?',
    ),
    markSent: database.prepare<[string]>('UPDATE files SET is_sent = 1 WHERE id = ?'),
    countSince: database
      .prepare<[string, number], number>(
        'SELECT count(*) FROM files WHERE conversation_id = ? AND added_at > ?',
      )
      .pluck(),
    totalBytes: database.prepare<[], number>('SELECT total(bytes) FROM files').pluck(),
    takeUnsent: database
      .prepare<[number], string>('DELETE FROM files WHERE NOT is_sent AND added_at < ? RETURNING id')
      .pluck(),
  };
}

/** The ending comes from the bytes, so that a download can never be saved as a program or a page. */
function nameOf(given: string, extension: string): string {
  const { name } = parse(given.replaceAll('\\', '/').replace(/[\p{Cc}\p{Cf}]/gu, ''));
  return `${name.trim().slice(0, MAX_NAME_LENGTH).toWellFormed() || 'file'}.${extension}`;
}

/** What customers attach: the bytes in a folder under their id, and the rest beside the journal. */
export class FileStore {
  readonly #sql: ReturnType<typeof prepare>;
  readonly #folder: string;
  readonly #maxTotalBytes: number;

  /** `database` is the journal's, so that a file counts as sent exactly when its message is stored. */
  constructor(database: Database, journal: Journal, folder: string, maxTotalBytes: number) {
    mkdirSync(folder, { recursive: true });
    this.#sql = prepare(database);
    this.#folder = folder;
    this.#maxTotalBytes = maxTotalBytes;

    journal.writeAlongside((event) => {
      for (const { id } of (event.type === 'message' && event.message.files) || [])
        this.#sql.markSent.run(id);
      return [];
    });
  }

  /** On disk when it resolves. Safe to call twice. */
  async add(conversationId: string, givenName: string, content: Buffer): Promise<Attachment> {
    const detected = await fileTypeFromBuffer(content).catch(() => undefined);
    const type = FILE_TYPES.find((allowed) => allowed === detected?.mime);
    if (!detected || !type) {
      const what = detected ? `a file of the type ${detected.mime}` : 'neither a photo nor a PDF';
      throw new Refused('file_type_not_allowed', `That is ${what}. Send a JPEG, PNG, WebP, GIF or PDF.`);
    }

    const name = nameOf(givenName, detected.ext);
    const id = createHash('sha256')
      .update(`${conversationId}/${name}/`)
      .update(content)
      .digest('hex')
      .slice(0, 32);
    const file = { id, name, type, bytes: content.length };

    await Promise.all(
      this.#sql.takeUnsent.all(Date.now() - DAY_MS).map((unsent) => rm(this.pathOf(unsent), { force: true })),
    );
    if (!this.get(id)) this.#checkRoom(conversationId, file.bytes);
    // The row comes first, so that uploads under way count against the limits too.
    this.#sql.add.run({ ...file, conversationId, nowMs: Date.now() });

    const partial = this.pathOf(`${randomUUID()}.partial`);
    try {
      await writeFile(partial, content, { flush: true });
      await rename(partial, this.pathOf(id));
    } finally {
      await rm(partial, { force: true });
    }
    return file;
  }

  /** What a message in this conversation may carry under these ids. */
  attachments(conversationId: string, ids: string[]): Attachment[] {
    return [...new Set(ids)].map((id) => {
      const stored = this.get(id);
      if (stored?.conversationId !== conversationId)
        throw new Refused(
          'invalid_payload',
          `files: ${id} was not uploaded to this conversation in the past day.`,
        );

      const { conversationId: _own, ...attachment } = stored;
      return attachment;
    });
  }

  get(id: string): StoredFile | undefined {
    return this.#sql.get.get(id);
  }

  pathOf(id: string): string {
    return join(this.#folder, id);
  }

  read(id: string): Promise<Buffer> {
    return readFile(this.pathOf(id));
  }

  /** The total keeps strangers from filling the disk that the journal needs. */
  #checkRoom(conversationId: string, bytes: number): void {
    if ((this.#sql.countSince.get(conversationId, Date.now() - DAY_MS) ?? 0) >= MAX_PER_CONVERSATION_A_DAY)
      throw new Refused(
        'no_room_for_files',
        `A conversation may add ${MAX_PER_CONVERSATION_A_DAY} files a day.`,
      );
    if ((this.#sql.totalBytes.get() ?? 0) + bytes > this.#maxTotalBytes)
      throw new Refused(
        'no_room_for_files',
        'The space for files is used up. The shop can raise widget.filesMaxMb.',
      );
  }
}
