import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Breaker } from '../../../fallbacks/breaker.ts';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { Smtp } from '../../../fallbacks/clients/smtp.ts';
import type { Destination, Outbox } from '../../../fallbacks/outbox.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { EventOf, NewEvent } from '../../conversations/events.ts';
import { currentCustomer } from '../../conversations/guest-state.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Presence } from '../../desk/presence.ts';
import { isWithdrawn, replyAddressOf } from '../../desk/reply-address.ts';
import type { Typing } from '../../desk/typing.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { Settings } from '../../settings/settings.ts';
import { replyLetter } from './reply-letter.ts';

export const EMAIL = 'email';

const MAX_GATHER_MS = 45_000;
const LOOK_EVERY_MS = 100;

/** More replies than a person writes while a dead socket goes unnoticed. */
const MAX_UNHEARD = 20;

interface Parts {
  conversations: Conversations;
  customers: Presence;
  typing: Typing;
  outbox: Outbox;
  smtp: Smtp;
  understanding: Understanding;
  email: NonNullable<Settings['email']>;
  shopName: string | undefined;
  log: Logger;
}

const keyOf = (messageId: string, stage: 'queued' | 'ended') => `email:${messageId}:${stage}`;

/** Sends a person's replies, and news of an order, on to a customer who has left, through the outbox. */
export class ReplyMail implements Destination {
  readonly breaker: Breaker;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    const { conversations, customers, outbox, smtp, log } = parts;
    this.breaker = smtp.breaker;
    this.#parts = parts;

    conversations.journal.writeAlongside((event, state) => {
      if (event.type === 'email' && event.state === 'queued')
        outbox.add(EMAIL, event.conversationId, event.conversationId);

      if (event.type !== 'message') return [];
      // A socket whose sign-in has expired is there, but is shown no order.
      const isWithheld = event.message.orders && state.sender?.customer && !currentCustomer(state);
      return isWithheld || !customers.has(event.conversationId) ? queued(event, state) : [];
    });

    customers.on('left', (conversationId, lastHeardMs) => {
      try {
        if (lastHeardMs !== undefined) this.#queueSince(conversationId, lastHeardMs);
      } catch (error) {
        log.error({ conversationId, cause: causeOf(error) }, 'cannot queue a reply for email');
      }
    });
  }

  /** A row only names a conversation. Its log says what is still to be sent, and an address gets all its part in one email. */
  async deliver([conversationId = '']: string[], signal: AbortSignal): Promise<void> {
    await this.#untilWritten(conversationId, signal);

    const all = this.#unsent(conversationId).map((one) => ({ ...one, to: this.#recipientOf(one) }));
    for (const [to, { at }] of new Map(all.map((one) => [one.to, one])))
      await this.#send(
        conversationId,
        to,
        at,
        all.filter((one) => one.to === to),
      );
  }

  /** A person's reply that was queued for a misread or withdrawn address goes to the right one. Blank if there is none. */
  #recipientOf({ conversationId, messageId, to }: EventOf<'email'>): string {
    const { journal } = this.#parts.conversations;
    const state = journal.state(conversationId);
    if (!state || !(state.withdrawnEmails || state.misreadEmails?.includes(to))) return to;
    const { message } = journal.byId(conversationId, messageId) as EventOf<'message'>;
    if (message.author === 'human') return replyAddressOf(state) ?? '';
    return isWithdrawn(to, state) ? '' : to;
  }

  async #send(conversationId: string, to: string, at: string, unsent: EventOf<'email'>[]): Promise<void> {
    const { conversations, smtp } = this.#parts;
    const cause = to
      ? await smtp.sendOrGiveUp(this.#letter(conversationId, to, unsent), at)
      : 'the customer has left no address of their own, or has withdrawn it';
    conversations.append(conversationId, () =>
      unsent.map(({ messageId }) => ({
        type: 'email',
        key: keyOf(messageId, 'ended'),
        messageId,
        to,
        state: cause ? 'refused' : 'sent',
        cause,
      })),
    );
  }

  /** Staff write a line at a time, and nobody wants an email that says only "Hi". */
  async #untilWritten(conversationId: string, signal: AbortSignal): Promise<void> {
    const { typing, email } = this.#parts;
    const untilMs = performance.now() + MAX_GATHER_MS;

    while (performance.now() < untilMs) {
      const latest = this.#unsent(conversationId).at(-1);
      const isFresh = latest && Date.now() - Date.parse(latest.at) < email.gatherMs;
      if (!latest || !(isFresh || typing.in(conversationId).staff.length > 0)) return;
      await wait(LOOK_EVERY_MS, undefined, { signal });
    }
  }

  #unsent(conversationId: string): EventOf<'email'>[] {
    const events = this.#parts.conversations.journal.events(conversationId, ['email']);
    const ended = new Set(events.filter(({ state }) => state !== 'queued').map(({ messageId }) => messageId));
    return events.filter(({ messageId }) => !ended.has(messageId));
  }

  #queueSince(conversationId: string, sinceMs: number): void {
    const { conversations } = this.#parts;
    const recent = conversations.journal.events(conversationId, ['message'], { limit: MAX_UNHEARD });
    const unheard = recent.filter(({ at }) => Date.parse(at) > sinceMs);
    conversations.append(conversationId, (state) => unheard.flatMap((event) => queued(event, state)));
  }

  #letter(conversationId: string, to: string, unsent: EventOf<'email'>[]) {
    const { conversations, understanding, email, shopName } = this.#parts;
    const { journal } = conversations;
    const ids = unsent.map(({ messageId }) => messageId).sort();

    return replyLetter({
      to,
      replies: ids.map((id) => journal.byId(conversationId, id) as EventOf<'message'>),
      earlier: journal.events(conversationId, ['message'], { before: ids[0], limit: MAX_UNHEARD }),
      voice: understanding.voiceOf(conversations.state(conversationId)),
      email,
      shopName,
    });
  }
}

function queued({ id, message, mailTo }: EventOf<'message'>, state: ConversationState): NewEvent[] {
  const to = message.author === 'human' ? replyAddressOf(state) : mailTo;
  if (!to || isWithdrawn(to, state)) return [];
  return [{ type: 'email', key: keyOf(id, 'queued'), messageId: id, to, state: 'queued' }];
}
