import type { Attachment } from '../../protocol/message.ts';
import type { EventBody } from '../events.ts';

/** Stands in place of a network for the files that staff upload. Their ids start with it, so every node can tell them. */
export const STAFF = 'staff';

export const isStaffUpload = (fileId: string) => fileId.startsWith(STAFF);

/** The files of a message or a note; none for any other event. */
export function attachedTo(event: EventBody): Attachment[] {
  if (event.type === 'message') return event.message.files ?? [];
  return (event.type === 'note' && event.files) || [];
}
