import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import { emailKey } from '../../tools/orders/order.ts';
import { PAGE_SIZE, type Page } from '../protocol/chat.ts';
import type { Person } from '../protocol/desk.ts';
import type { Channel } from '../protocol/mail.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Archive } from './archive.ts';
import { isShownInWidget } from './audience.ts';
import type { ConversationEvent, EventOf } from './events.ts';
import type { Visitor } from './indexes/summaries.ts';
import type { Decide, Journal } from './journal.ts';
import { messageOf } from './message.ts';
import { moved } from './moves.ts';
import { type ConversationState, EMPTY_STATE } from './state.ts';
import type { Signal } from './waiting.ts';

/** In the service, only `server/app/after-append.ts` listens to these, which keeps their order in one place. */
interface Events {
  /** The events are on disk. They were written here, or by another node. */
  appended: [conversationId: string, events: ConversationEvent[]];
  /** A conversation was read back from the archive. */
  restored: [conversationId: string];
  erased: [conversationId: string];
}

/** Reads and writes conversations, and emits each append. Every write throws if the journal cannot take it. */
export class Conversations extends EventEmitter<Events> {
  readonly journal: Journal;
  readonly #archive: Archive | undefined;
  readonly #log: Logger;

  constructor(journal: Journal, archive: Archive | undefined, log: Logger) {
    super();
    this.journal = journal;
    this.#archive = archive;
    this.#log = log;
  }

  append(conversationId: string, ...steps: Decide[]): ConversationEvent[] {
    const events = this.journal.append(conversationId, ...steps);
    if (events.length > 0) this.emit('appended', conversationId, events);
    return events;
  }

  /** Adds events that other nodes have written. */
  merge(events: ConversationEvent[], from: { isArchived: boolean }): void {
    for (const [conversationId, added] of this.journal.merge(events, from))
      this.emit('appended', conversationId, added);
  }

  /** A conversation's state; the empty state if the journal lacks the conversation. */
  state(conversationId: string): ConversationState {
    return this.journal.state(conversationId) ?? EMPTY_STATE;
  }

  create(channel: Exclude<Channel, 'email'>, visitor?: Visitor): string {
    const conversationId = randomUUID();
    this.append(conversationId, () => [{ type: 'opened', channel, ...visitor }]);
    return conversationId;
  }

  /** Opens an email conversation, whose every letter goes to `email`. Opening an id again changes nothing. */
  openByEmail(email: string, subject: string, conversationId: string = randomUUID()): string {
    const mail = { email: emailKey(email), subject };
    this.append(conversationId, () => [{ type: 'opened', key: 'opened', channel: 'email', mail }]);
    return conversationId;
  }

  /**
   * Reads a customer's conversation back from the archive, unless the journal has one with messages.
   * Resolves to false if the archive could not be asked; chat goes on without it.
   */
  async restore(visitor: Visitor): Promise<boolean> {
    const local = this.journal.summaries.find(visitor);
    if (!this.#archive || (local && this.journal.state(local)?.hasMessages)) return true;

    try {
      for (const conversationId of await this.#archive.find(visitor)) await this.load(conversationId);
      return true;
    } catch (error) {
      this.#log.debug({ cause: causeOf(error) }, 'cannot look for an earlier conversation in the archive');
      return false;
    }
  }

  /** A signed-in customer's latest conversation, or a new one. */
  async ofCustomer(customerId: string): Promise<string> {
    const visitor = { customerId };
    await this.restore(visitor);
    // Found or created in one tick, so that two tabs opening together get one conversation.
    return this.journal.summaries.find(visitor) ?? this.create('widget', visitor);
  }

  /** A conversation's state, read back from the archive if the journal lacks it. Rejects if the archive cannot be asked. */
  async load(conversationId: string): Promise<ConversationState | undefined> {
    const local = this.journal.state(conversationId);
    if (local || !this.#archive) return local;

    const events = await this.#archive.read(conversationId);
    if (events.length === 0) return undefined;

    this.journal.merge(events);
    this.emit('restored', conversationId);
    return this.journal.state(conversationId);
  }

  /** Wakes a conversation's workflows. False if `key` was used before, or a person has the conversation. */
  signal(conversationId: string, signal: Signal, key?: string): boolean {
    return (
      this.append(conversationId, ({ owner }) => (owner === 'bot' ? [{ type: 'signal', signal, key }] : []))
        .length > 0
    );
  }

  /** Gives a conversation back to the bot, and takes it out of the queue. Refuses while a chat's mail has no reply. */
  release(conversationId: string, by?: Person): void {
    this.append(conversationId, (state) => {
      if (!state.case) return [];
      if (state.isMailOwed)
        throw new Refused(
          'conflict',
          'The bot cannot answer the customer’s email. Reply to it, or resolve the conversation.',
        );
      return [moved('released', { by })];
    });
  }

  /** A page of the messages that a widget may show, given the address that it has proved. */
  page(conversationId: string, before?: string, proved?: string): Page {
    const events: EventOf<'message'>[] = [];
    for (let end = before; events.length <= PAGE_SIZE; ) {
      const read = this.journal.events(conversationId, ['message'], { before: end, limit: PAGE_SIZE + 1 });
      events.unshift(...read.filter((event) => isShownInWidget(event, proved)));
      if (read.length <= PAGE_SIZE) break;
      end = read[0]?.id;
    }
    return { messages: events.slice(-PAGE_SIZE).map(messageOf), hasMore: events.length > PAGE_SIZE };
  }
}
