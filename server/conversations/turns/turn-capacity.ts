import { Pacer } from '../../../fallbacks/pacer.ts';
import { SharedCapacity } from '../../../fallbacks/share.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import type { ConversationEvent } from '../events.ts';
import type { TurnQueue } from './turn-queue.ts';

interface Parts {
  turns: TurnQueue;
  settings: Pick<Settings, 'capacity' | 'rateLimits'>;
}

export const busy = () => new Refused('unavailable', 'The chat is very busy. Please try again in a moment.');

/** Lets messages in while `capacity.turns`, and their network's share of it, has room. */
export class TurnCapacity {
  readonly #parts: Parts;
  // Each message is a write to disk, and a burst of them in one go would hold up everything else.
  readonly #pacer = new Pacer();
  /** Counts, by network, the messages that wait to be stored and the conversations that wait for the bot. */
  readonly #shares: SharedCapacity;
  readonly #counted = new Set<string>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#shares = new SharedCapacity(parts.settings.capacity.turns, parts.settings.rateLimits);
  }

  /** Counts the turn that a customer's message starts against their network, until it ends. */
  noteEvents(conversationId: string, events: ConversationEvent[]): void {
    const sender = events.find((event) => event.type === 'message')?.sender;
    if (sender) void this.#countTurn(conversationId, sender.network);
  }

  /** Resolves when it is this message's turn to be stored. Rejects at once if there is no room. */
  async enter(network: string): Promise<void> {
    const { turns, settings } = this.#parts;
    const isFull = this.#pacer.waiting + turns.size >= settings.capacity.turns;
    if (isFull || !this.#shares.hasRoomFor(network)) throw busy();

    const giveBack = this.#shares.take(network);
    await this.#pacer.next();
    giveBack();
  }

  async #countTurn(conversationId: string, network: string): Promise<void> {
    if (this.#counted.has(conversationId)) return;
    this.#counted.add(conversationId);
    const giveBack = this.#shares.take(network);

    await this.#parts.turns.whenIdle(conversationId);
    giveBack();
    this.#counted.delete(conversationId);
  }
}
