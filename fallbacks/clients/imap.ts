import { EventEmitter, once } from 'node:events';
import type { FetchQueryObject, ImapFlow, ImapFlowError, SearchObject } from 'imapflow';
import { DAY_MS } from '../clock.ts';
import { withDeadline } from '../deadline.ts';
import { MailToken } from './mail-oauth.ts';
import { type MailServer, needsStartTls, noTlsRemedy, signInRemedy } from './mail-server.ts';
import { imapflow } from './packages.ts';

const COMMAND_MS = 30_000;
const DOWNLOAD_MS = 300_000;
const IDLE_AFTER_MS = 50;

/** A mail as the server lists it. */
export interface Listed {
  uid: number;
  bytes: number;
  receivedAtMs: number;
}

/** Whether the server asks for patience, which says nothing against the mail that was asked for. */
export function isServerBusy(error: unknown): boolean {
  const { code, serverResponseCode }: ImapFlowError = Object(Object(error).cause);
  return code === 'ETHROTTLE' || /^(UNAVAILABLE|LIMIT|OVERQUOTA|INUSE)$/.test(serverResponseCode ?? '');
}

/** imapflow says only "Command failed", and keeps the server's reason beside it. */
function withReason(error: ImapFlowError): Error {
  if (!error.responseText) return error;
  return new Error(`${error.message}: “${error.responseText}”`, { cause: error });
}

/** One connection, with a folder open for reading only. Once a call has rejected, close it and open another. */
export class OpenFolder {
  readonly uidValidity: string;
  readonly #client: ImapFlow;
  readonly #signal: AbortSignal;
  readonly #changes = new EventEmitter<{ change: [] }>();
  #hasNews = true;

  constructor(client: ImapFlow, uidValidity: bigint, signal: AbortSignal) {
    this.uidValidity = String(uidValidity);
    this.#client = client;
    this.#signal = signal;

    // A closed connection is news too: the next call rejects, and so it is replaced.
    const note = () => {
      this.#hasNews = true;
      this.#changes.emit('change');
    };
    client.on('exists', note).on('close', note);
  }

  /** Whether the folder may have changed since this last said so. It waits up to `waitMs` for that. */
  async hasNews(waitMs: number): Promise<boolean> {
    const changed = (signal: AbortSignal) => once(this.#changes, 'change', { signal });
    if (!this.#hasNews) await withDeadline(changed, waitMs, this.#signal).catch(() => {});

    const hasNews = this.#hasNews;
    this.#hasNews = false;
    return hasNews;
  }

  /** The highest UID in the folder, or 0 if it is empty. */
  async lastUid(): Promise<number> {
    return (await this.#search({ uid: '*' })).at(-1) ?? 0;
  }

  async uidsAfter(uid: number): Promise<number[]> {
    // Some servers show new mail only after a NOOP.
    await this.#run(() => this.#client.noop());
    // A range that starts past the end still matches the last mail.
    return (await this.#search({ uid: `${uid + 1}:*` })).filter((found) => found > uid);
  }

  /** The UIDs of the mail received since a time, and of some before it: a server compares days, in its own zone. */
  uidsSince(atMs: number): Promise<number[]> {
    return this.#search({ since: new Date(atMs - DAY_MS) });
  }

  /** Lists those of these mails that are still there, in order. */
  async list(uids: number[]): Promise<Listed[]> {
    const query = { size: true, internalDate: true };
    const rows = await this.#run(() => this.#client.fetchAll(uids, query, { uid: true }));
    // A server may slip in rows about flags that another client has changed.
    return rows
      .filter(({ uid, size }) => size !== undefined && uids.includes(uid))
      .map(({ uid, size = 0, internalDate = '' }) => ({
        uid,
        bytes: size,
        receivedAtMs: new Date(internalDate).getTime() || Date.now(),
      }))
      .sort((left, right) => left.uid - right.uid);
  }

  /** The first `maxBytes` of a raw mail; undefined if it has been deleted. It does not mark the mail as read. */
  async download(uid: number, maxBytes: number): Promise<Buffer | undefined> {
    const query: FetchQueryObject = { source: { start: 0, maxLength: maxBytes } };
    const row = await this.#run(() => this.#client.fetchOne(String(uid), query, { uid: true }), DOWNLOAD_MS);
    const { source } = row || {};
    if (source?.length) return source;

    if ((await this.#search({ uid: String(uid) })).includes(uid)) throw new Error('the server sent nothing');
    return undefined;
  }

  close(): void {
    this.#client.close();
  }

  async #search(query: SearchObject): Promise<number[]> {
    const isEmpty = () => this.#client.mailbox && this.#client.mailbox.exists === 0;
    const uids = await this.#run(async () => (isEmpty() ? [] : this.#client.search(query, { uid: true })));
    if (!uids) throw new Error('the IMAP server refuses to search the folder');
    return uids;
  }

  async #run<T>(command: () => Promise<T>, deadlineMs = COMMAND_MS): Promise<T> {
    const result = await withDeadline(command, deadlineMs, this.#signal).catch((error) => {
      throw withReason(error);
    });
    // On a closed connection some commands give an empty result, which must not pass for an empty folder.
    if (!this.#client.usable) throw new Error('the IMAP server closed the connection');
    return result;
  }
}

/** The folder of a mailbox that an `IMAP_URL` names. */
export class Imap {
  readonly user: string;
  readonly folder: string;
  readonly #server: MailServer;
  readonly #url: URL;
  readonly #token: MailToken | undefined;

  constructor(server: MailServer) {
    this.#server = server;
    this.#url = new URL(server.url);
    this.#token = server.oauth && new MailToken(server.oauth, 'IMAP');
    this.user = decodeURIComponent(this.#url.username);
    this.folder = decodeURIComponent(this.#url.pathname.slice(1)) || 'INBOX';
  }

  /** Connects, signs in and opens the folder. `signal` also ends the later calls on it. */
  async open(signal: AbortSignal): Promise<OpenFolder> {
    const client = await this.#newClient();
    const opening = async () => {
      await client.connect();
      return client.mailboxOpen(this.folder, { readOnly: true });
    };

    try {
      const { uidValidity } = await withDeadline(opening, COMMAND_MS, signal);
      return new OpenFolder(client, uidValidity, signal);
    } catch (error) {
      client.close();
      throw this.#explained(Object(error));
    }
  }

  /** Rejects unless the folder can be opened. */
  async check(signal: AbortSignal): Promise<void> {
    (await this.open(signal)).close();
  }

  async #newClient(): Promise<ImapFlow> {
    const { protocol, hostname, port, password } = this.#url;
    const secure = protocol === 'imaps:';
    const proof = this.#token
      ? { accessToken: await this.#token.current() }
      : { pass: decodeURIComponent(password) };

    const client = new (imapflow().ImapFlow)({
      host: hostname.replace(/^\[|\]$/g, ''),
      port: Number(port) || (secure ? 993 : 143),
      secure,
      doSTARTTLS: needsStartTls(this.#url),
      auth: { user: this.user, ...proof },
      autoIdleDelay: IDLE_AFTER_MS,
      logger: false,
    });
    // Each error is followed by `close`, and rejects the command that was under way.
    return client.on('error', () => {});
  }

  #explained(error: ImapFlowError): Error {
    const cause = withReason(error);
    // A certificate's own error has a code, and says more than the remedy would.
    if (error.tlsFailed && !error.code) return new Error(noTlsRemedy('IMAP'), { cause });
    if (error.mailboxMissing) return new Error(`the mailbox has no folder ${this.folder}. Check IMAP_URL`);
    if (!error.authenticationFailed || isServerBusy(cause)) return cause;

    this.#token?.discard();
    return new Error(signInRemedy('IMAP', this.#server));
  }
}
