import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Destination, Outbox } from '../../fallbacks/outbox.ts';
import { rejectionOf, type Smtp } from '../../fallbacks/smtp.ts';
import type { Understanding } from '../assistant/understanding.ts';
import type { Settings } from '../config/settings.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Draft, EventOf } from '../conversations/events.ts';
import type { ConversationState } from '../conversations/state.ts';
import type { Presence } from './presence.ts';
import { replyAddressOf } from './waiting-room.ts';

export const EMAIL = 'email';

const MAX_QUOTED_LENGTH = 500;
const GIVE_UP_AFTER_MS = 86_400_000;

/** More replies than a person writes while a dead socket goes unnoticed. */
const MAX_UNHEARD = 20;

interface Parts {
  conversations: Conversations;
  customers: Presence;
  outbox: Outbox;
  smtp: Smtp;
  understanding: Understanding;
  email: NonNullable<Settings['email']>;
  shopName: string | undefined;
  log: Logger;
}

type Mailed = EventOf<'email'>;

const keyOf = (messageId: string, stage: 'queued' | 'ended') => `email:${messageId}:${stage}`;

/** Sends a person's replies on to a customer who has left, through the outbox. */
export class ReplyMail implements Destination {
  readonly breaker: Breaker;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    const { conversations, customers, outbox, smtp, log } = parts;
    this.breaker = smtp.breaker;
    this.#parts = parts;

    conversations.journal.writeAlongside((event, state) => {
      if (event.type === 'email' && event.state === 'queued')
        outbox.add(EMAIL, event.conversationId, JSON.stringify(event));

      const isMissed = event.type === 'message' && !customers.has(event.conversationId);
      return isMissed ? queued(event, state) : [];
    });

    customers.on('left', (conversationId, lastHeardMs) => {
      try {
        if (lastHeardMs !== undefined) this.#queueSince(conversationId, lastHeardMs);
      } catch (error) {
        log.error({ conversationId, cause: causeOf(error) }, 'cannot queue a reply for email');
      }
    });
  }

  async deliver(payloads: string[], signal: AbortSignal): Promise<void> {
    const { conversations, smtp } = this.#parts;

    for (const mailed of payloads.map((payload): Mailed => JSON.parse(payload))) {
      const { conversationId, messageId, to, at } = mailed;
      const key = keyOf(messageId, 'ended');
      signal.throwIfAborted();
      if (conversations.journal.byKey(conversationId, key)) continue;

      const ending = await smtp.send(this.#compose(mailed)).then(
        () => ({ state: 'sent' }) as const,
        (error) => {
          const rejection = rejectionOf(error);
          const isStale = Date.now() - Date.parse(at) > GIVE_UP_AFTER_MS;
          if (!rejection || (rejection === 'temporary' && !isStale)) throw error;
          return { state: 'refused', cause: causeOf(error) } as const;
        },
      );
      conversations.append(conversationId, () => [{ type: 'email', key, messageId, to, ...ending }]);
    }
  }

  #queueSince(conversationId: string, sinceMs: number): void {
    const { conversations } = this.#parts;
    const recent = conversations.journal.events(conversationId, ['message'], { limit: MAX_UNHEARD });
    const unheard = recent.filter(({ at }) => Date.parse(at) > sinceMs);
    conversations.append(conversationId, (state) => unheard.flatMap((event) => queued(event, state)));
  }

  /** Plain text only, so that nothing a customer typed can become markup. */
  #compose({ conversationId, messageId, to }: Mailed) {
    const { conversations, understanding, email, shopName } = this.#parts;
    const { journal } = conversations;
    const voice = understanding.voiceOf(conversations.state(conversationId));

    const { text, name } = (journal.byId(conversationId, messageId) as EventOf<'message'>).message;
    const question = journal
      .events(conversationId, ['message'], { before: messageId, limit: MAX_UNHEARD })
      .findLast(({ message }) => message.author === 'customer' && message.text.trim().toLowerCase() !== to);
    const quote = question?.message.text
      .slice(0, MAX_QUOTED_LENGTH)
      .toWellFormed()
      .trim()
      .replace(/^|\r\n?|\n/g, '\n> ');

    return {
      from: email.from,
      replyTo: email.replyTo,
      // As an object, so that it is never read as a list of addresses.
      to: { name: '', address: to },
      subject: voice.say('emailSubject', { shop: shopName }),
      text: [text, name, quote && `${voice.say('emailQuote')}${quote}`, voice.say('emailFooter')]
        .filter(Boolean)
        .join('\n\n'),
      // The same on every attempt, which lets a mailbox drop a copy that a lost acknowledgement caused.
      messageId: `<${messageId}@holdline>`,
      references: `<${conversationId}@holdline>`,
    };
  }
}

function queued({ id, message }: EventOf<'message'>, state: ConversationState): Draft[] {
  const to = replyAddressOf(state);
  if (message.author !== 'human' || !to) return [];
  return [{ type: 'email', key: keyOf(id, 'queued'), messageId: id, to, state: 'queued' }];
}
