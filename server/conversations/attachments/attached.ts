import type { Attachment } from '../../protocol/message.ts';
import type { EventBody } from '../events.ts';
import type { Journal } from '../journal.ts';

/** Stands in place of a network for the files that staff upload. Their ids start with it, so every node can tell them. */
export const STAFF = 'staff';

export const isStaffUpload = (fileId: string) => fileId.startsWith(STAFF);

/** The files of a message or a note; none for any other event. */
export function attachedTo(event: EventBody): Attachment[] {
  if (event.type === 'message') return event.message.files ?? [];
  return (event.type === 'note' && event.files) || [];
}

/** Whether a file of this conversation is open to its customer. One of staff's is so only once a reply carries it. */
export function isOpenToCustomer(journal: Journal, conversationId: string, fileId: string): boolean {
  if (!isStaffUpload(fileId)) return true;
  return journal
    .events(conversationId, ['message'])
    .some((event) => attachedTo(event).some(({ id }) => id === fileId));
}
