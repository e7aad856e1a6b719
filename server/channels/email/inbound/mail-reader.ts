import { causeOf } from '../../../../fallbacks/cause.ts';
import { WorkerThread, WorkFailed } from '../../../../fallbacks/worker-thread.ts';
import { splitMail } from './mail-id.ts';
import type { Reading, readMail, Shop } from './read-mail.ts';

const IDLE_MS = 60_000;
const CPU_MS = 15_000;

/** The reading of a mail of which nothing is known but why. */
export const blankReading = (cause: string): Reading => ({
  nature: { kind: 'unreadable', cause },
  dmarc: 'unknown',
  subject: '',
  answers: [],
  text: '',
  cutText: '',
  files: [],
});

/** Reads raw mail beside the event loop. It rejects only if the thread cannot run, and never for what a mail holds. */
export class MailReader {
  readonly #thread = new WorkerThread(IDLE_MS);
  readonly #call = this.#thread.module<{ readMail: typeof readMail }>(
    'server/channels/email/inbound/read-mail',
  );
  readonly #shop: Shop;
  readonly #cpuMs: number;

  constructor({ ownAddresses, authServer }: Shop, cpuMs = CPU_MS) {
    this.#shop = { ownAddresses, authServer };
    this.#cpuMs = cpuMs;
  }

  async read(raw: Buffer, signal: AbortSignal): Promise<Reading> {
    try {
      return await this.#parse(raw, signal);
    } catch (error) {
      // This rejects in turn if the fault was the thread's, and not the mail's.
      return this.readHeader(raw, `it cannot be parsed: ${causeOf(error)}`, signal);
    }
  }

  /** Reads the sender and subject of a mail that is unreadable for `cause`. */
  async readHeader(raw: Buffer, cause: string, signal: AbortSignal): Promise<Reading> {
    try {
      const reading = await this.#parse(new Uint8Array(splitMail(raw).header), signal);
      return { ...reading, nature: { kind: 'unreadable', cause }, text: '', cutText: '', files: [] };
    } catch (error) {
      if (error instanceof WorkFailed) return blankReading(cause);
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#thread.close();
  }

  #parse(raw: Uint8Array, signal: AbortSignal): Promise<Reading> {
    return this.#call('readMail', { raw, shop: this.#shop }, { cpuMs: this.#cpuMs, signal });
  }
}
