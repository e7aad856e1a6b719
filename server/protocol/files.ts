/** Attached photos and PDFs. Types and constants only: it is bundled into the widget. */

/**
 * `POST /files?name=NAME` takes a file's bytes and gives `{ ok: true, file }`; `message:send` then names its id.
 * The same file again gets the same id. `GET /files/ID` gives the bytes back.
 * Both need `Authorization: Bearer` with the customer's identity token, or a guest's resume token.
 */
export const FILES_PATH = '/files';

export const FILE_TYPES = ['image/jpeg', 'image/png', 'image/webp', 'image/gif', 'application/pdf'] as const;
export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_FILE_MEGABYTES = MAX_FILE_BYTES / 2 ** 20;
export const MAX_FILES_PER_MESSAGE = 4;
