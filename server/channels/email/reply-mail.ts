import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { FileStore } from '../../conversations/attachments/file-store.ts';
import { deliveryOf, recipientOf } from '../../conversations/audience.ts';
import type { ConversationEvent, EventOf, NewEvent } from '../../conversations/events.ts';
import type { Nodes } from '../../conversations/nodes.ts';
import { hasExpired } from '../../conversations/sender.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { Presence } from '../../desk/presence.ts';
import type { Typing } from '../../desk/typing.ts';
import { emailed, emailKeyOf } from './addressing.ts';
import { type WordingParts, wordingOf } from './letter-wording.ts';
import type { Letter } from './mailer.ts';
import { letterName } from './message-ids.ts';

const MAX_GATHER_MS = 45_000;
const LOOK_EVERY_MS = 100;

/** How many messages are read back: more than a person writes while a dead socket goes unnoticed. */
const MAX_RECENT_MESSAGES = 20;

interface Parts extends WordingParts {
  nodes: Nodes;
  customers: Presence;
  typing: Typing;
  files: FileStore;
  log: Logger;
}

const byAddress = (queued: EventOf<'email'>[]) =>
  [...new Set(queued.map(({ to }) => to))].map((address) => queued.filter(({ to }) => to === address));

/** The letters of a conversation: all of an email conversation's, and those for a customer who has left the widget. */
export function replyMail(parts: Parts) {
  const { nodes, customers, log, typing, email, conversations, files } = parts;
  const { journal } = conversations;
  customers.on('left', (conversationId, lastHeardMs) => {
    try {
      if (lastHeardMs !== undefined) queueSince(conversationId, lastHeardMs);
    } catch (error) {
      log.error({ conversationId, cause: causeOf(error) }, 'cannot queue a reply for email');
    }
  });

  /** A queued message, with the address that it is to go to now. */
  function readdressed(queued: EventOf<'email'>): EventOf<'email'> {
    const { conversationId, messageId, to } = queued;
    const message = journal.byId(conversationId, messageId) as EventOf<'message'>;
    return { ...queued, to: recipientOf(message, to, conversations.state(conversationId)) };
  }

  /** Records that these messages were sent or, with a cause, that they never will be. */
  function end(conversationId: string, unsent: EventOf<'email'>[], cause: string | undefined): void {
    conversations.append(conversationId, () =>
      unsent.map(({ messageId, to }) => ({
        type: 'email',
        key: emailKeyOf(messageId, 'ended'),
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
    let latest = unsentIn(conversationId).at(-1);

    while (latest && journal.clock.monotonic() < untilMs) {
      const [last] = journal.events(conversationId, ['email'], { limit: 1 });
      if (last?.state === 'queued') latest = last;
      const isFresh = journal.clock.now() - Date.parse(latest.at) < email.gatherMs;
      if (!isFresh && typing.in(conversationId).staff.length === 0) return;
      await wait(LOOK_EVERY_MS, undefined, { signal });
    }
  }

  /** The queued messages that this node is to send: its own and, if it leads, those of a node that is gone. */
  function unsentIn(conversationId: string): EventOf<'email'>[] {
    const events = journal.events(conversationId, ['email']);
    const ended = new Set(events.filter(({ state }) => state !== 'queued').map(({ messageId }) => messageId));
    return events.filter(({ messageId, node }) => !ended.has(messageId) && nodes.isResponsibleFor(node));
  }

  function queueSince(conversationId: string, sinceMs: number): void {
    const recent = journal.events(conversationId, ['message'], { limit: MAX_RECENT_MESSAGES });
    const unseen = recent.filter(({ at }) => Date.parse(at) > sinceMs);
    conversations.append(conversationId, (state) =>
      unseen.flatMap((event) => {
        const delivery = deliveryOf(event, state);
        return delivery && !delivery.isAlways ? emailed(event, delivery, state, journal) : [];
      }),
    );
  }

  /**
   * The messages of the next letters. A letter's are fixed on disk before its first try, so that a repeat after a crash
   * is the same letter under the same id, whatever has been written since.
   */
  function batchesOf(conversationId: string, unsent: EventOf<'email'>[]): EventOf<'email'>[][] {
    const sealed = () => journal.events(conversationId, ['letter']).map(({ messageIds }) => messageIds);
    const fixed = new Set(sealed().flat());
    const fresh = unsent.filter(({ messageId }) => !fixed.has(messageId));
    conversations.append(conversationId, () =>
      byAddress(fresh).map((batch) => ({
        type: 'letter',
        messageIds: batch.map(({ messageId }) => messageId),
      })),
    );

    const left = new Map(unsent.map((one) => [one.messageId, one]));
    const take = (id: string) => {
      const one = left.get(id);
      return one && left.delete(id) ? [one] : [];
    };
    // A withdrawal may have parted the messages of a letter since it was fixed.
    return sealed().flatMap((ids) => byAddress(ids.flatMap(take)));
  }

  async function lettersOf(conversationId: string, batch: EventOf<'email'>[]): Promise<Letter[]> {
    const { to = '', at = '' } = batch.at(-1) ?? {};
    const onEnd = (refusal?: string) => end(conversationId, batch, refusal);
    const refuse = (cause: string) => {
      onEnd(cause);
      return [];
    };
    if (!to) return refuse('the customer has left no address of their own, or has withdrawn it');

    const ids = batch.map(({ messageId }) => messageId).sort();
    const replies = ids.map((id) => journal.byId(conversationId, id) as EventOf<'message'>);
    const attachments: Letter['attachments'] = [];
    for (const { id, name, type } of replies.flatMap(({ message }) => message.files ?? [])) {
      const content = await files.read(id).catch((error) => {
        if (error.code !== 'ENOENT') throw error;
      });
      if (!content) return refuse(`the file ${name} is no longer stored`);
      attachments.push({ filename: name, contentType: type, content });
    }

    return [
      {
        ...wordingOf(parts, to, replies, conversationId),
        id: letterName(conversationId, ids.at(-1)),
        threadId: conversationId,
        to: { name: '', address: to },
        replyTo: email.replyTo,
        isByPerson: replies.some(({ message }) => message.author === 'human'),
        attachments,
        queuedAt: at,
        onEnd,
      },
    ];
  }

  return {
    destination: 'email',

    /** Gives the event that queues a message for email, unless the customer is in the widget to see it. */
    forwardIfUnseen(event: ConversationEvent, state: ConversationState): NewEvent[] {
      if (event.type !== 'message') return [];
      const { action } = event.message;
      const delivery = deliveryOf(event, state, action && journal.actions.latest(action.id)?.action.email);
      if (!delivery) return [];

      // A socket whose sign-in has expired is there, but is shown no order.
      const isWithheld = event.message.orders && hasExpired(state.sender);
      const isDue = delivery.isAlways || isWithheld || !customers.has(event.conversationId);
      return isDue ? emailed(event, delivery, state, journal) : [];
    },

    rowFor(event: ConversationEvent) {
      const { conversationId: id } = event;
      return event.type === 'email' && event.state === 'queued' ? { lane: id, payload: id } : undefined;
    },

    /** The letters for a conversation's unsent messages. */
    async letters(conversationId: string, signal: AbortSignal): Promise<Letter[]> {
      await untilStaffPause(conversationId, signal);

      const batches = batchesOf(conversationId, unsentIn(conversationId).map(readdressed));
      return (await Promise.all(batches.map((batch) => lettersOf(conversationId, batch)))).flat();
    },
  };
}
