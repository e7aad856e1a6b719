/** The part of a conversation's state that says where its letters go, and who may see what came by mail. */
import { emailKey } from '../../tools/orders/order.ts';
import type { Owner } from '../protocol/chat.ts';
import type { Channel } from '../protocol/mail.ts';
import type { DeskState } from './desk-state.ts';
import type { ConversationEvent, EventOf, NewEvent } from './events.ts';

export interface MailState {
  /** An email conversation's one address, fixed when it opens. Empty if its mail had no sender. */
  address?: string;
  subject?: string;
  /**
   * In a widget conversation, the address that has answered by mail. Staff's replies are for that address alone,
   * until the case has ended and the customer writes in the widget again.
   */
  answeredFrom?: string;
  /** The messages that came to a widget conversation by mail. The bot answers in the widget, so it never reads them. */
  mailedIds?: string[];
}

type Before = MailState &
  DeskState & { channel: Channel; owner: Owner; hasMessages: boolean; unanswered: string[] };

export function mailChanges(state: Before, event: ConversationEvent): Partial<Before> {
  switch (event.type) {
    case 'opened':
      return event.mail ? { address: event.mail.email, subject: event.mail.subject } : {};
    case 'message':
      return event.mail && !event.sender ? setAside(state, event) : widgetChanges(state, event);
    case 'owner':
      return event.owner === 'bot' && state.mailedIds
        ? {
            unanswered: state.unanswered.filter((id) => !state.mailedIds?.includes(id)),
            mailedIds: undefined,
          }
        : {};
    default:
      return {};
  }
}

const PREVIEW_LENGTH = 200;

/** A conversation that begins with an automatic mail is listed as resolved, where it is in nobody's way. */
function setAside({ hasMessages }: Before, { at, message }: EventOf<'message'>) {
  const text = message.text.slice(0, PREVIEW_LENGTH).toWellFormed();
  return hasMessages ? {} : { isResolved: true, latest: { author: message.author, text, at } };
}

function widgetChanges(state: Before, { id, sender, mail }: EventOf<'message'>): MailState {
  if (!sender || state.channel !== 'widget') return {};
  if (!mail) return state.case ? {} : { answeredFrom: undefined };

  const earlier = (state.mailedIds ?? []).filter((one) => state.unanswered.includes(one));
  return { answeredFrom: mail.email, mailedIds: [...earlier, id] };
}

/** Marks a new event as for one address alone, if it came to a widget conversation by mail or is staff's answer to that. */
export function withAudience(event: NewEvent, { channel, answeredFrom, owner }: Before): NewEvent {
  if (event.type !== 'message' || channel !== 'widget') return event;

  const isByStaff = event.message.author === 'human' || (owner === 'human' && event.message.action);
  const onlyFor = event.mail?.email ?? (isByStaff ? answeredFrom : undefined);
  return onlyFor === undefined ? event : { ...event, onlyFor };
}

/** Whether something is for everyone in the conversation, or for the address that a widget has proved. */
export const isShownTo = ({ onlyFor }: { onlyFor?: string }, proved: string | undefined) =>
  onlyFor === undefined || (!!proved && emailKey(proved) === onlyFor);

/** Whether a widget may show a message. An automatic mail is only for staff. */
export const isShownInWidget = (event: EventOf<'message'>, proved: string | undefined) =>
  isShownTo(event, proved) && !(event.mail && !event.sender);
