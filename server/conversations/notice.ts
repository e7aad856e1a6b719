import type { Choice } from '../protocol/chat.ts';
import type { NewEvent } from './events.ts';

/** A notice from the system. The bot does not answer the customer's messages whose ids are in `covers`. */
export function notice(text: string, covers: string[] = [], choices?: Choice[]): NewEvent {
  return {
    type: 'message',
    isNotice: true,
    message: { author: 'system', text, replyTo: covers.at(-1), ...(choices && { choices }) },
    covers,
  };
}
