import type { FileStore } from '../../conversations/attachments/file-store.ts';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from '../../protocol/files.ts';
import type { Attachment } from '../../protocol/message.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { MailFile } from './inbound/arrival.ts';

const MAX_FILES = 20;

/** Stores a mail's attachments. Each one that is refused gets a sentence for staff, and the rest are still kept. */
export async function keepFiles(
  files: FileStore,
  conversationId: string,
  attached: MailFile[],
  network: string,
) {
  const [kept, refusals]: [Attachment[], string[]] = [[], []];
  for (const { name, bytes } of attached.slice(0, MAX_FILES)) {
    try {
      if (bytes.length > MAX_FILE_BYTES)
        throw new Refused('file_too_large', `It is over ${MAX_FILE_MEGABYTES} MB.`);
      const file = await files.add(conversationId, name, Buffer.from(bytes), network);
      if (!kept.some(({ id }) => id === file.id)) kept.push(file);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refusals.push(`The attachment “${name}” is only in the mailbox. ${error.message}`);
    }
  }
  if (attached.length > MAX_FILES)
    refusals.push(`Attachments after the first ${MAX_FILES} are only in the mailbox.`);
  return { kept, refusals };
}
