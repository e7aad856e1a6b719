/** The events that queue a message for email, or record why it is not sent. */
import type { Delivery } from '../../conversations/audience.ts';
import type { EventOf, NewEvent } from '../../conversations/events.ts';
import { MAX_AUTOMATIC_REPLIES } from '../../conversations/indexes/mail-index.ts';
import type { Journal } from '../../conversations/journal.ts';
import { moved } from '../../conversations/moves.ts';
import type { ConversationState } from '../../conversations/state.ts';

export const CAPPED = `This address has had ${MAX_AUTOMATIC_REPLIES} automatic replies in a row.`;

export const emailKeyOf = (messageId: string, stage: 'queued' | 'ended' | 'bounced') =>
  `email:${messageId}:${stage}`;

const queuedFor = (to: string, { id, message }: EventOf<'message'>, isAutomatic: boolean): NewEvent => ({
  type: 'email',
  key: emailKeyOf(id, 'queued'),
  messageId: id,
  to,
  state: 'queued',
  by: isAutomatic ? 'bot' : message.author === 'human' ? 'staff' : undefined,
});

const refused = ({ id }: EventOf<'message'>, to: string, cause: string): NewEvent => ({
  type: 'email',
  key: emailKeyOf(id, 'ended'),
  messageId: id,
  to,
  state: 'refused',
  cause,
});

/**
 * The events that email a message. The cap is applied here, in the transaction that stores the reply, so that turns which
 * run at once cannot pass it together.
 */
export function emailed(
  event: EventOf<'message'>,
  { to, refusal }: Delivery,
  state: ConversationState,
  journal: Journal,
): NewEvent[] {
  if (refusal) return [refused(event, to, refusal)];

  const { author, action } = event.message;
  // What follows a confirmation answers a press on our page, which no responder makes.
  const isAutomatic = author !== 'human' && !event.mailTo && (!action || action.state === 'proposed');
  if (!isAutomatic || !journal.mail.isCapped(to, journal.clock.now()))
    return [queuedFor(to, event, isAutomatic)];

  const handoff = moved('handed_off', { handoff: { kind: 'email', reason: CAPPED } });
  return [refused(event, to, CAPPED), ...(state.owner === 'bot' ? [handoff] : [])];
}
