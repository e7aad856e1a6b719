import type { Attachment, Message } from '../../../server/protocol/chat.ts';
import { MESSAGES_READ, maskFileName, maskSecrets } from '../../../server/protocol/secrets.ts';

interface Draft {
  text: string;
  files: Attachment[];
}

/**
 * A customer's message with its secrets masked, for display and storage. The service is sent it as it was typed, since
 * only the service can tell a real order's number from a card's.
 */
export function masked<Written extends Draft>(
  written: Written,
  { messages, unsent }: { messages: Message[]; unsent: Draft[] },
): Written {
  const place = unsent.indexOf(written);
  const waiting = (place < 0 ? unsent : unsent.slice(0, place)).slice(-MESSAGES_READ);
  const earlier: Pick<Message, 'author' | 'text'>[] = messages.slice(-MESSAGES_READ);
  for (const { text } of waiting) earlier.push({ author: 'customer', text: maskSecrets(text, { earlier }) });

  const files = written.files.map((file) => ({ ...file, name: maskFileName(file.name) }));
  return { ...written, text: maskSecrets(written.text, { earlier }), files };
}
