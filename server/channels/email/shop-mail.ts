import type { Logger } from 'pino';
import type { Breaker } from '../../../fallbacks/breaker.ts';
import type { Smtp } from '../../../fallbacks/clients/smtp.ts';
import type { Destination, Outbox } from '../../../fallbacks/outbox.ts';
import { involvesMoney } from '../../../tools/changes/change.ts';
import type { Review } from '../../changes/review.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { EventOf } from '../../conversations/events.ts';
import type { Stage } from '../../protocol/changes.ts';

export const SHOP_MAIL = 'shop-mail';

const HEADINGS: Partial<Record<Stage, string>> = {
  awaiting_approval: 'Please approve',
  with_staff: 'Please make this change',
  done: 'Changed',
  rejected: 'Could not be made',
};

interface Parts {
  conversations: Conversations;
  review: Review;
  outbox: Outbox;
  smtp: Smtp;
  from: string;
  to: string;
  log: Logger;
}

/** Announces to the shop each change that has been made, and each that needs a person. */
export class ShopMail implements Destination {
  readonly breaker: Breaker;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.breaker = parts.smtp.breaker;
    this.#parts = parts;
    parts.conversations.journal.writeAlongside((event) => {
      if (event.type === 'action' && isNews(event))
        parts.outbox.add(SHOP_MAIL, event.id, JSON.stringify([event.conversationId, event.id]));
      return [];
    });
  }

  async deliver([payload = '']: string[]): Promise<void> {
    const { conversations, review, smtp, from, to, log } = this.#parts;
    const [conversationId, eventId] = JSON.parse(payload);
    const event = conversations.journal.byId(conversationId, eventId) as EventOf<'action'>;
    const { stage, summary, customer, cause, change } = review.entryOf(event);

    const paragraphs = [
      summary,
      cause,
      `Customer: ${[customer.name, customer.email, customer.id].filter(Boolean).join(', ')}`,
      involvesMoney(change) && 'Holdline moves no money. That is for the shop to do.',
      'It is listed under Changes in the console.',
    ];
    const mail = {
      from,
      to,
      subject: `${HEADINGS[stage]}: ${summary.split('\n')[0]}`,
      text: paragraphs.filter(Boolean).join('\n\n'),
      messageId: `<${eventId}@holdline>`,
    };

    const refusal = await smtp.sendOrGiveUp(mail, event.at);
    if (refusal) log.warn({ cause: refusal }, 'the mail server refused an email to changes.notify');
  }
}

/** Staff need no email about what they have just done themselves. */
const isNews = ({ step, action }: EventOf<'action'>) =>
  ['confirmed', 'applied', 'refused', 'passed_to_staff'].includes(step) && action.stage in HEADINGS;
