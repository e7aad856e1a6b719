import type { Logger } from 'pino';
import { involvesMoney } from '../../../tools/changes/change.ts';
import type { Review } from '../../changes/review.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { EventOf } from '../../conversations/events.ts';
import type { Stage } from '../../protocol/changes.ts';
import type { Letter, Mailing } from './mailer.ts';

const HEADINGS: Partial<Record<Stage, string>> = {
  awaiting_approval: 'Please approve',
  with_staff: 'Please make this change',
  done: 'Changed',
  rejected: 'Could not be made',
};

interface Parts {
  conversations: Conversations;
  review: Review;
  to: string;
  log: Logger;
}

/** Announces to the shop each change that has been made, and each that needs a person. */
export function shopMail({ conversations, review, to, log }: Parts): Mailing {
  function letterOf(payload: string): Letter {
    const [conversationId, eventId] = JSON.parse(payload);
    const event = conversations.journal.byId(conversationId, eventId) as EventOf<'action'>;
    const { stage, summary, customer, cause, change, staff } = review.entryOf(event);

    const paragraphs = [
      summary,
      cause,
      `Customer: ${[customer.name, customer.email, customer.id].filter(Boolean).join(', ')}`,
      staff && `Made by: ${staff.by.name}`,
      staff?.override && `Overrode ${staff.override.rules.join(', ')}: ${staff.override.reason}`,
      involvesMoney(change) && 'Holdline moves no money. That is for the shop to do.',
      'It is listed under Changes in the console.',
    ];
    return {
      id: eventId,
      to,
      subject: `${HEADINGS[stage]}: ${summary.split('\n')[0]}`,
      text: paragraphs.filter(Boolean).join('\n\n'),
      queuedAt: event.at,
      onEnd: (refusal) =>
        refusal && log.warn({ cause: refusal }, 'the mail server refused an email to changes.notify'),
    };
  }

  return {
    destination: 'shop-mail',
    rowFor: (event) =>
      event.type === 'action' && needsEmail(event)
        ? { lane: event.id, payload: JSON.stringify([event.conversationId, event.id]) }
        : undefined,
    letters: async (payload) => [letterOf(payload)],
  };
}

/** Whether the shop is emailed about a step. Staff need no email about what they have just done themselves. */
const needsEmail = ({ step, action }: EventOf<'action'>) =>
  ['confirmed', 'applied', 'refused', 'passed_to_staff'].includes(step) && action.stage in HEADINGS;
