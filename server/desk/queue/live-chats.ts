import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Conversations } from '../../conversations/conversations.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { listOf, positionOf } from '../../conversations/lists.ts';
import type { Presence } from '../presence.ts';

/** How long a customer still counts as live after their last socket has closed. It covers a reload or another page. */
export const LIVE_GRACE_MS = 20_000;

interface Chat {
  id: string;
  isQueued: boolean;
  position: string;
  network?: string;
  staffId?: string;
}

/**
 * The waiting and assigned conversations whose customer is in the widget. Only these hold a place in the queue, or take
 * up a person's room for live chats. `changed` is emitted when one comes, goes or moves.
 */
export class LiveChats extends EventEmitter<{ changed: [] }> {
  readonly #conversations: Conversations;
  readonly #customers: Presence;
  readonly #chats = new Map<string, Chat>();
  /** When each customer who is within the grace left, earliest first. */
  readonly #leftAtMs = new Map<string, number>();
  /** The live conversations that have a case, also while it is snoozed or being resolved. */
  readonly #cases = new Set<string>();

  constructor(conversations: Conversations, customers: Presence) {
    super();
    this.#conversations = conversations;
    this.#customers = customers;

    customers.on('came', (id) => {
      this.#leftAtMs.delete(id);
      this.refresh(id);
    });
    customers.on('left', (id) => this.#leftAtMs.set(id, conversations.journal.clock.monotonic()));
  }

  /** Follows an append. Only a move opens a case, so the bot's other conversations cost no read. */
  noteEvents(id: string, events: ConversationEvent[]): void {
    if (events.some(({ type }) => type === 'owner') || this.#cases.has(id)) this.refresh(id);
  }

  /** Reads a conversation again. */
  refresh(id: string): void {
    const isLive = this.#customers.has(id) || this.#leftAtMs.has(id);
    const state = isLive ? this.#conversations.journal.state(id) : undefined;
    const list = state && listOf(state);
    const chat =
      state && (list === 'waiting' || list === 'assigned')
        ? {
            id,
            isQueued: list === 'waiting',
            position: list === 'waiting' ? positionOf(id, state) : '',
            network: state.sender?.network,
            staffId: state.case?.assignee?.id,
          }
        : undefined;

    if (state?.case) this.#cases.add(id);
    else this.#cases.delete(id);
    if (isDeepStrictEqual(chat, this.#chats.get(id))) return;

    if (chat) this.#chats.set(id, chat);
    else this.#chats.delete(id);
    this.emit('changed');
  }

  /** Drops the customers whose grace is over. */
  dropLeavers(): void {
    const nowMs = this.#conversations.journal.clock.monotonic();
    for (const [id, leftAtMs] of this.#leftAtMs) {
      if (nowMs - leftAtMs < LIVE_GRACE_MS) return;
      this.#leftAtMs.delete(id);
      this.refresh(id);
    }
  }

  has(id: string): boolean {
    return this.#chats.has(id);
  }

  /** The ids of the live queue, from its front. */
  queue(): string[] {
    return this.#queued()
      .sort((left, right) => (left.position < right.position ? -1 : 1))
      .map(({ id }) => id);
  }

  /** The place in the live queue of whoever stands at this position. */
  placeAt(position: string): number {
    return this.#queued().filter((chat) => chat.position < position).length + 1;
  }

  queuedFrom(network: string): number {
    return this.#queued().filter((chat) => chat.network === network).length;
  }

  heldBy(staffId: string): string[] {
    return [...this.#chats.values()].filter((chat) => chat.staffId === staffId).map(({ id }) => id);
  }

  #queued(): Chat[] {
    return [...this.#chats.values()].filter(({ isQueued }) => isQueued);
  }
}
