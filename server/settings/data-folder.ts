import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../../fallbacks/cause.ts';
import { makeOwnerOnly } from '../../fallbacks/owner-only.ts';
import { FolderLock } from './folder-lock.ts';

export const LOCK_FILE = 'service.lock';

export const JOURNAL_FILE = 'journal.db';

/** The database of what staff keep besides conversations: accounts, saved replies, edited articles and settings. */
export const DESK_FILE = 'desk.db';

/** The folder of the analyst's files. */
export const UPLOADS = 'uploads';

export const MAX_NAME_BYTES = 200;

/** Whether a name may be an upload's: not too long, not a path, and not a hidden file or Excel's lock file. */
export const isUploadName = (name: string) =>
  /^(?![.]|~\$)[^/\\\p{Cc}]+$/u.test(name) && Buffer.byteLength(name) <= MAX_NAME_BYTES;

const STICKY = 0o1000;
const OWN_NAME = /\.db\b|^(files|uploads|scratch|demo|identity-secret|api-key|service\.lock)$/;

/** The folder that holds everything the service writes. Only its owner can read it, also if it was there before. */
export class DataFolder {
  readonly path: string;
  #lock: FolderLock | undefined;

  constructor(path: string) {
    this.path = path;
    try {
      mkdirSync(path, { recursive: true, mode: 0o700 });
      this.#closeToOthers();
    } catch (cause) {
      throw new Error(`Cannot create the data folder: ${causeOf(cause)}. Set HOLDLINE_DATA_DIR to another.`);
    }
  }

  /** Whether this process is the folder's service. */
  get isLocked(): boolean {
    return this.#lock !== undefined;
  }

  file(name: string): string {
    return join(this.path, name);
  }

  /** The secret in a file, which is generated on first use and readable by its owner alone. */
  secret(name: string): string {
    const path = this.file(name);
    const kept = existsSync(path) ? readFileSync(path, 'utf8').trim() : '';
    if (kept) return kept;

    const made = randomBytes(32).toString('base64url');
    writeFileSync(path, `${made}\n`, { mode: 0o600, flush: true });
    return made;
  }

  /** Makes this process the folder's service, and gives the function that ends that. Throws if it has one. */
  lock(): () => void {
    const lock = new FolderLock(this.file(LOCK_FILE), [this.file(JOURNAL_FILE)]);
    this.#lock = lock;
    return () => lock.release();
  }

  /** As `FolderLock.renew`. */
  renewLock(): boolean {
    return this.#lock?.renew() ?? false;
  }

  #closeToOthers(): void {
    const path = realpathSync(this.path);
    // Like /tmp, it is meant for everyone, so only what is Holdline's may be changed.
    const isCommon = (statSync(path).mode & STICKY) !== 0;
    if (!isCommon) makeOwnerOnly(path);

    for (const name of readdirSync(path)) {
      const isOwn = OWN_NAME.test(name);
      if (isOwn || !isCommon) makeOwnerOnly(join(path, name), isOwn);
    }
  }
}
