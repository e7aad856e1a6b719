/** Decides which messages are emailed, and to whom. */
import { emailKey } from '../../../tools/orders/order.ts';
import type { EventOf, NewEvent } from '../../conversations/events.ts';
import type { Journal } from '../../conversations/journal.ts';
import { MAX_AUTOMATIC_REPLIES } from '../../conversations/mail-index.ts';
import { moved } from '../../conversations/moves.ts';
import type { ConversationState } from '../../conversations/state.ts';
import { isWithdrawn, replyAddressOf } from '../../desk/reply-address.ts';

export const CAPPED = `This address has had ${MAX_AUTOMATIC_REPLIES} automatic replies in a row.`;

export const emailKeyOf = (messageId: string, stage: 'queued' | 'ended') => `email:${messageId}:${stage}`;

const queuedFor = (to: string, { id, message }: EventOf<'message'>, isAutomatic = false): NewEvent => ({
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

/** The events that email a chat's message to a customer who has not seen it: a person's reply, or news of an order. */
export function forAbsentCustomer(event: EventOf<'message'>, state: ConversationState): NewEvent[] {
  const to = event.message.author === 'human' ? replyAddressOf(state) : event.mailTo;
  return to && event.onlyFor === undefined && !isWithdrawn(to, state) ? [queuedFor(to, event)] : [];
}

/**
 * The events that email a message to the one address that it may go to. The cap is applied here, in the transaction that
 * stores the reply, so that turns which run at once cannot pass it together.
 */
export function forAddress(
  to: string,
  event: EventOf<'message'>,
  state: ConversationState,
  journal: Journal,
): NewEvent[] {
  const { author, action } = event.message;
  if (event.mail || event.isNotice || action?.state === 'expired') return [];
  if (!to) return [refused(event, to, 'the mail that opened this conversation has no sender')];

  const ordersAddress = event.mailTo ?? (action && journal.actions.latest(action.id)?.action.email);
  if (ordersAddress && emailKey(ordersAddress) !== to)
    return [refused(event, to, 'the order has another address')];

  // What follows a confirmation answers a press on our page, which no responder makes.
  const isAutomatic = author !== 'human' && !event.mailTo && (!action || action.state === 'proposed');
  if (!isAutomatic || !journal.mail.isCapped(to, journal.clock.now()))
    return [queuedFor(to, event, isAutomatic)];

  const handoff = moved('handed_off', { handoff: { kind: 'email', reason: CAPPED } });
  return [refused(event, to, CAPPED), ...(state.owner === 'bot' ? [handoff] : [])];
}
