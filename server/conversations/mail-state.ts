/** The part of a conversation's state that says where its letters go, and who is owed an answer by mail. */
import type { Person } from '../protocol/desk.ts';
import type { Channel } from '../protocol/mail.ts';
import { isBarred } from './audience.ts';
import { type DeskState, previewOf } from './desk-state.ts';
import type { ConversationEvent, EventOf } from './events.ts';

export interface MailState {
  /** An email conversation's one address, fixed when it opens. Empty if its mail had no sender. */
  address?: string;
  subject?: string;
  /**
   * In a widget conversation, the address that has answered by mail. Staff's replies are for that address alone, until
   * the customer withdraws their address, or the case has ended and they write in the widget again.
   */
  answeredFrom?: string;
  /** Set from a mail of `answeredFrom` until a person replies or resolves the case. */
  isMailOwed?: true;
  /** The messages that came to a widget conversation by mail. The bot answers in the widget, so it never reads them. */
  mailedIds?: string[];
  /** The member of staff who has changed an order here since the customer last wrote. */
  changedBy?: Person;
}

type Before = MailState & DeskState & { channel: Channel; hasMessages: boolean; unanswered: string[] };

const NOT_BY_MAIL = { answeredFrom: undefined, isMailOwed: undefined };

export function mailChanges(state: Before, event: ConversationEvent): Partial<Before> {
  switch (event.type) {
    case 'opened':
      return event.mail ? { address: event.mail.email, subject: event.mail.subject } : {};
    case 'message':
      return {
        ...setAside(state, event),
        ...widgetChanges(state, event),
        ...(event.sender && { changedBy: undefined }),
      };
    case 'contact_withdrawn':
      return NOT_BY_MAIL;
    case 'action':
      return event.step === 'confirmed' && event.action.staff ? { changedBy: event.action.staff.by } : {};
    case 'owner': {
      if (event.owner !== 'bot') return {};
      const skipped = new Set([...(state.mailedIds ?? []), ...(event.covers ?? [])]);
      return {
        unanswered: state.unanswered.filter((id) => !skipped.has(id)),
        mailedIds: undefined,
        ...(!event.personWanted && { isMailOwed: undefined }),
      };
    }
    default:
      return {};
  }
}

/** A conversation that begins with an automatic mail, or news of staff's change, is listed as resolved, in nobody's way. */
function setAside(state: Before, event: EventOf<'message'>) {
  const isUnasked = event.mail ? !event.sender : state.changedBy && event.message.action;
  return isUnasked && !state.hasMessages ? { isResolved: !state.case, latest: previewOf(event) } : {};
}

function widgetChanges(state: Before, { id, sender, mail, message }: EventOf<'message'>): MailState {
  if (state.channel !== 'widget') return {};
  if (!sender) return message.author === 'human' ? { isMailOwed: undefined } : {};
  if (!mail) return state.case ? {} : NOT_BY_MAIL;

  const mailedIds = [...(state.mailedIds ?? []).filter((one) => state.unanswered.includes(one)), id];
  // The address may have been erased since, or withdrawn on another node meanwhile.
  if (isBarred(mail.email, state)) return { mailedIds };
  return { answeredFrom: mail.email, isMailOwed: true, mailedIds };
}
