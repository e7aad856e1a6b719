import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { ConversationEvent, EventOf, NewEvent } from '../../conversations/events.ts';
import { hasExpired } from '../../conversations/sender.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Presence } from '../../desk/presence.ts';
import { isWithdrawn, replyAddressOf } from '../../desk/reply-address.ts';
import type { Typing } from '../../desk/typing.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { ReadShop, Settings } from '../../settings/settings.ts';
import type { Letter } from './mailer.ts';
import { replyLetter } from './reply-letter.ts';

const MAX_GATHER_MS = 45_000;
const LOOK_EVERY_MS = 100;

/** How many messages are read back: more than a person writes while a dead socket goes unnoticed. */
const MAX_RECENT_MESSAGES = 20;

interface Parts {
  conversations: Conversations;
  customers: Presence;
  typing: Typing;
  understanding: Understanding;
  email: NonNullable<Settings['email']>;
  shop: ReadShop;
  log: Logger;
}

const keyOf = (messageId: string, stage: 'queued' | 'ended') => `email:${messageId}:${stage}`;

/** The email that carries a person's replies, and news of an order, to a customer who has left the widget. */
export function replyMail({ customers, log, typing, email, conversations, understanding, shop }: Parts) {
  const { journal } = conversations;
  customers.on('left', (conversationId, lastHeardMs) => {
    try {
      if (lastHeardMs !== undefined) queueSince(conversationId, lastHeardMs);
    } catch (error) {
      log.error({ conversationId, cause: causeOf(error) }, 'cannot queue a reply for email');
    }
  });

  /** The address to send a queued message to, given any that was misread or withdrawn; empty if there is none. */
  function recipientOf({ conversationId, messageId, to }: EventOf<'email'>): string {
    const state = journal.state(conversationId);
    if (!state || !(state.withdrawnEmails || state.misreadEmails?.includes(to))) return to;
    const { message } = journal.byId(conversationId, messageId) as EventOf<'message'>;
    if (message.author === 'human') return replyAddressOf(state) ?? '';
    return isWithdrawn(to, state) ? '' : to;
  }

  /** Records that these messages were sent or, with a cause, that they never will be. */
  function end(conversationId: string, unsent: EventOf<'email'>[], cause: string | undefined): void {
    conversations.append(conversationId, () =>
      unsent.map(({ messageId, to }) => ({
        type: 'email',
        key: keyOf(messageId, 'ended'),
        messageId,
        to,
        state: cause ? 'refused' : 'sent',
        cause,
      })),
    );
  }

  /** Waits until staff stop writing. They write a line at a time, and nobody wants an email that says only "Hi". */
  async function untilStaffPause(conversationId: string, signal: AbortSignal): Promise<void> {
    const untilMs = journal.clock.monotonic() + MAX_GATHER_MS;

    while (journal.clock.monotonic() < untilMs) {
      const latest = unsentIn(conversationId).at(-1);
      const isFresh = latest && journal.clock.now() - Date.parse(latest.at) < email.gatherMs;
      if (!latest || !(isFresh || typing.in(conversationId).staff.length > 0)) return;
      await wait(LOOK_EVERY_MS, undefined, { signal });
    }
  }

  function unsentIn(conversationId: string): EventOf<'email'>[] {
    const events = journal.events(conversationId, ['email']);
    const ended = new Set(events.filter(({ state }) => state !== 'queued').map(({ messageId }) => messageId));
    return events.filter(({ messageId }) => !ended.has(messageId));
  }

  function queueSince(conversationId: string, sinceMs: number): void {
    const recent = journal.events(conversationId, ['message'], { limit: MAX_RECENT_MESSAGES });
    const unseen = recent.filter(({ at }) => Date.parse(at) > sinceMs);
    conversations.append(conversationId, (state) => unseen.flatMap((event) => queued(event, state)));
  }

  function letterOf(conversationId: string, to: string, unsent: EventOf<'email'>[]) {
    const ids = unsent.map(({ messageId }) => messageId).sort();

    return replyLetter({
      to,
      replies: ids.map((id) => journal.byId(conversationId, id) as EventOf<'message'>),
      earlier: journal.events(conversationId, ['message'], { before: ids[0], limit: MAX_RECENT_MESSAGES }),
      voice: understanding.voiceOf(conversations.state(conversationId)),
      email,
      shopName: shop().name,
    });
  }

  return {
    destination: 'email',

    /** Gives the event that queues a message for email, if the customer is not there to see it. */
    forwardIfUnseen(event: ConversationEvent, state: ConversationState): NewEvent[] {
      if (event.type !== 'message' || state.channel === 'command') return [];
      // A socket whose sign-in has expired is there, but is shown no order.
      const isWithheld = event.message.orders && hasExpired(state.sender);
      return isWithheld || !customers.has(event.conversationId) ? queued(event, state) : [];
    },

    rowFor(event: ConversationEvent) {
      const { conversationId: id } = event;
      return event.type === 'email' && event.state === 'queued' ? { lane: id, payload: id } : undefined;
    },

    /** The letters for a conversation's unsent messages, one for each address. */
    async letters(conversationId: string, signal: AbortSignal): Promise<Letter[]> {
      await untilStaffPause(conversationId, signal);

      const all = unsentIn(conversationId).map((one) => ({ ...one, to: recipientOf(one) }));
      return [...new Map(all.map((one) => [one.to, one]))].flatMap(([to, { at }]) => {
        const unsent = all.filter((one) => one.to === to);
        const onEnd = (refusal?: string) => end(conversationId, unsent, refusal);
        if (to) return { ...letterOf(conversationId, to, unsent), queuedAt: at, onEnd };

        onEnd('the customer has left no address of their own, or has withdrawn it');
        return [];
      });
    },
  };
}

function queued({ id, message, mailTo }: EventOf<'message'>, state: ConversationState): NewEvent[] {
  const to = message.author === 'human' ? replyAddressOf(state) : mailTo;
  if (!to || isWithdrawn(to, state)) return [];
  return [{ type: 'email', key: keyOf(id, 'queued'), messageId: id, to, state: 'queued' }];
}
