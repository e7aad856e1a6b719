/** What a snapshot holds: everything in the data folder that cannot be built again. */
import { ownerOf } from '../../desk/analyst/kept-habits.ts';
import { DESK_FILE, isUploadName, JOURNAL_FILE, UPLOADS } from '../../settings/data-folder.ts';

/**
 * The databases, in the order of copying, so that no copy is ahead of what it refers to. The mailbox's cursor never
 * passes a mail that the journal lacks, the journal never calls a change done that the embedded primary lacks, and the
 * backup store's position never lies beyond that primary's.
 */
export const DATABASES = [DESK_FILE, JOURNAL_FILE, 'backup.db', 'orders.db'];

export const SECRETS = ['identity-secret', 'api-key'];

export const ATTACHMENTS = 'files';

/** Whether a path is a stored attachment. An upload under way has a file ending, and so does not match. */
export const isAttachment = (path: string) => new RegExp(`^${ATTACHMENTS}/[\\w-]+$`).test(path);

const isUpload = (path: string) =>
  path.startsWith(`${UPLOADS}/`) && isUploadName(ownerOf(path.slice(UPLOADS.length + 1)));

export const FOLDERS = [ATTACHMENTS, UPLOADS];

export const isInSnapshot = (path: string) =>
  DATABASES.includes(path) || SECRETS.includes(path) || isAttachment(path) || isUpload(path);
