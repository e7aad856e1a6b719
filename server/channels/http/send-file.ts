import type { Response } from 'express';
import type { FileStore, StoredFile } from '../../conversations/attachments/file-store.ts';
import { Refused } from '../../protocol/refusal.ts';

/** Headers that stop a browser from running a file, since a valid photo may also be a page or a script. */
const INERT = {
  'Content-Security-Policy': "sandbox; default-src 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'private, no-store',
};

/** Sends a stored file as a download. A file that the caller may not read gets the same 404 as an unknown one. */
export async function sendFile(
  response: Response,
  files: FileStore,
  id: string,
  mayRead: (file: StoredFile) => boolean = () => true,
): Promise<void> {
  await files.fetch([id]);
  const file = files.get(id);
  const content = file && mayRead(file) && (await files.read(id).catch(() => undefined));
  if (!file || !content) throw new Refused('not_found', 'There is no such file.');

  response.attachment(file.name).type(file.type).set(INERT).send(content);
}
