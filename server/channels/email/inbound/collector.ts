import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import { causeOf } from '../../../../fallbacks/cause.ts';
import { type Imap, isServerBusy, type Listed, type OpenFolder } from '../../../../fallbacks/clients/imap.ts';
import { DAY_MS } from '../../../../fallbacks/clock.ts';
import { handOver, type Taker } from './hand-over.ts';
import type { Cursor, MailCursors } from './mail-cursors.ts';
import { digestOf, MAX_HEADER_BYTES, mailIdOf } from './mail-id.ts';
import { blankReading, type MailReader } from './mail-reader.ts';
import type { Reading } from './read-mail.ts';

/** Room for 25 MB of attachments, which is what Gmail sends, once they are encoded. */
const MAX_MAIL_MB = 35;
const MAX_MAIL_BYTES = MAX_MAIL_MB * 2 ** 20;

const LISTED_AT_ONCE = 200;
const DOWNLOAD_TRIES = 3;
const OLD_AFTER_MS = 7 * DAY_MS;

/** How far the mail server's clock may be behind this one. */
const SKEW_MS = 10 * 60_000;

export interface CollectorParts extends Taker {
  imap: Imap;
  cursors: MailCursors;
  reader: MailReader;
  /** Whether this node is the one that reads. It is asked again before each mail. */
  isLeader(): boolean;
  log: Logger;
}

/** A mail that has been downloaded, as far as it will be. */
interface Downloaded {
  id: string;
  read(): Promise<Reading>;
}

/** Takes the mail that is past the cursor, in order, and moves the cursor after each one. */
export class Collector {
  readonly #parts: CollectorParts;
  readonly #signal: AbortSignal;
  readonly #onProgress: () => void;
  readonly #mailbox: string;
  // A server gives times in whole seconds.
  readonly #startedAtMs = Math.floor(Date.now() / 1_000) * 1_000;
  /** How often each UID's download has failed since the folder was last read to its end. */
  readonly #failures = new Map<number, number>();

  constructor(parts: CollectorParts, signal: AbortSignal, onProgress: () => void) {
    const { user, folder } = parts.imap;
    this.#parts = parts;
    this.#signal = signal;
    this.#onProgress = onProgress;
    this.#mailbox = createHash('sha256').update(`${user}\n${folder}`.toLowerCase()).digest('hex');
  }

  /** The cursor. The first call stores when this mailbox began, so make it before a connection that may fail. */
  cursor(): Cursor {
    return this.#parts.cursors.open(this.#mailbox, this.#startedAtMs);
  }

  async collect(folder: OpenFolder): Promise<void> {
    if (this.cursor().uidValidity !== folder.uidValidity) await this.#findPlace(folder);
    const cursor = this.cursor();
    if (cursor.uidValidity !== folder.uidValidity) return;

    for await (const mail of this.#listed(folder, await folder.uidsAfter(cursor.lastUid))) {
      // History gets a new UID when somebody moves it back into the folder.
      const isHistory = mail.receivedAtMs < cursor.startedAtMs - SKEW_MS;
      if (!isHistory) await this.#take(folder, mail, cursor);

      if (!isHistory) cursor.lastReceivedAtMs = Math.min(mail.receivedAtMs, Date.now());
      this.#parts.cursors.save({ ...cursor, lastUid: mail.uid });
      this.#onProgress();
    }
    this.#failures.clear();
  }

  /**
   * Reads a folder whose UIDs mean nothing yet, at the first start or after they have changed. It goes by time, and the
   * ids of what was taken keep out repeats. The cursor moves only at the end, so a crash midway starts this again.
   */
  async #findPlace(folder: OpenFolder): Promise<void> {
    const { cursors, isLeader, log } = this.#parts;
    const cursor = this.cursor();
    const fromMs = Math.max(cursor.startedAtMs, cursor.lastReceivedAtMs - DAY_MS);
    const lastUid = await folder.lastUid();
    const uids = (await folder.uidsSince(fromMs)).filter((uid) => uid <= lastUid);

    for await (const mail of this.#listed(folder, uids)) {
      if (mail.receivedAtMs >= fromMs) await this.#take(folder, mail, cursor);
    }
    if (!isLeader()) return;

    cursors.save({ ...cursor, uidValidity: folder.uidValidity, lastUid });
    if (cursor.uidValidity) log.warn('the mail server has renumbered the mailbox; its place was found again');
    else log.info('reading the mailbox from now on; the mail that it held before is left alone');
  }

  async *#listed(folder: OpenFolder, uids: number[]): AsyncGenerator<Listed> {
    for (let start = 0; start < uids.length; start += LISTED_AT_ONCE) {
      for (const mail of await folder.list(uids.slice(start, start + LISTED_AT_ONCE))) {
        this.#signal.throwIfAborted();
        if (!this.#parts.isLeader()) return;
        yield mail;
      }
    }
  }

  async #take(folder: OpenFolder, mail: Listed, cursor: Cursor): Promise<void> {
    const { cursors, log } = this.#parts;
    const downloaded = await this.#download(folder, mail);
    if (!downloaded || cursors.isTaken(downloaded.id)) return;

    const { id } = downloaded;
    const { nature, deliveredAtMs, writtenAtMs, ...content } = await downloaded.read();

    // A move to another server may date all of the history today, and then only the headers show its age.
    const isRenumbered = cursor.uidValidity !== null && cursor.uidValidity !== folder.uidValidity;
    const historyEndsAtMs = cursor.startedAtMs - SKEW_MS;
    if (isRenumbered && deliveredAtMs !== undefined && deliveredAtMs < historyEndsAtMs) return;

    const statedAtMs = deliveredAtMs ?? (isRenumbered ? writtenAtMs : undefined);
    const atMs = Math.min(mail.receivedAtMs, statedAtMs ?? mail.receivedAtMs);
    const isOld = atMs < Math.max(historyEndsAtMs, Date.now() - OLD_AFTER_MS);

    const cause = await handOver({ ...nature, ...content, id, isOld }, this.#parts, this.#signal);
    cursors.markTaken(id);
    if (cause) log.warn({ uid: mail.uid, cause }, 'a mail is unreadable, and has gone to staff');
  }

  /** Undefined if the mail has been deleted. Rejects if the download fails, until it has failed too often. */
  async #download(folder: OpenFolder, { uid, bytes, receivedAtMs }: Listed): Promise<Downloaded | undefined> {
    const { reader } = this.#parts;
    const signal = this.#signal;

    try {
      // Some servers list only an estimate of the size, so every download has a limit.
      const raw = await folder.download(uid, bytes > MAX_MAIL_BYTES ? MAX_HEADER_BYTES : MAX_MAIL_BYTES + 1);
      if (!raw) return undefined;

      const size = Math.max(bytes, raw.length);
      if (size <= MAX_MAIL_BYTES) return { id: await mailIdOf(raw), read: () => reader.read(raw, signal) };

      const cause = `it is ${Math.ceil(size / 2 ** 20)} MB, and the limit is ${MAX_MAIL_MB} MB`;
      return { id: await mailIdOf(raw, size), read: () => reader.readHeader(raw, cause, signal) };
    } catch (error) {
      if (signal.aborted || isServerBusy(error)) throw error;
      const failures = (this.#failures.get(uid) ?? 0) + 1;
      this.#failures.set(uid, failures);
      if (failures < DOWNLOAD_TRIES) throw error;

      const cause = `the mail server does not hand it over: ${causeOf(error)}`;
      const start = await folder.download(uid, MAX_HEADER_BYTES).catch(() => undefined);
      return {
        id: await digestOf(Buffer.from(`${this.#mailbox} ${folder.uidValidity} ${uid} ${receivedAtMs}`)),
        read: async () => (start ? reader.readHeader(start, cause, signal) : blankReading(cause)),
      };
    }
  }
}
