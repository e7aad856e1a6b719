import { DAY_MS } from '../../../fallbacks/clock.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { listOf } from '../../conversations/lists.ts';
import { moved } from '../../conversations/moves.ts';
import type { Person } from '../../protocol/desk.ts';
import { Refused } from '../../protocol/refusal.ts';
import { requireSeen } from '../desk.ts';

const LONGEST_SNOOZE_MS = 366 * DAY_MS;

/** Puts cases aside until a time. A customer's message ends a snooze by itself, in the fold. */
export class Snoozes {
  readonly #conversations: Conversations;

  constructor(conversations: Conversations) {
    this.#conversations = conversations;
  }

  /**
   * Snoozes a conversation, and takes it if nobody has it. Refuses if the customer has written after `upTo`, as that
   * message would be put aside unread.
   */
  snooze(conversationId: string, { until, upTo }: { until: string; upTo?: string }, by?: Person): void {
    const untilMs = Date.parse(until);
    const lengthMs = untilMs - this.#conversations.journal.clock.now();
    if (lengthMs <= 0) throw new Refused('invalid_payload', 'That time has passed. Choose a later one.');
    if (lengthMs > LONGEST_SNOOZE_MS) throw new Refused('invalid_payload', 'A snooze lasts a year at most.');

    this.#conversations.append(conversationId, (state) => {
      if (listOf(state) === 'resolved') throw new Refused('conflict', 'This conversation is resolved.');
      requireSeen(state, upTo);
      return [
        ...(state.owner === 'human' ? [] : [moved('claimed', { by, to: by })]),
        { type: 'snoozed', untilMs, upTo: state.unanswered.at(-1) ?? '', by },
      ];
    });
  }

  /** Ends a snooze early. Does nothing to a conversation that is awake. */
  unsnooze(conversationId: string, by?: Person): void {
    this.#end(conversationId, { cause: 'staff', by });
  }

  /** Ends a snooze whose time has come. */
  wake(conversationId: string): void {
    this.#end(conversationId, { cause: 'time' });
  }

  #end(conversationId: string, how: { cause: 'time' | 'staff'; by?: Person }): void {
    this.#conversations.append(conversationId, ({ case: open }) => {
      const snoozeId = open?.snooze?.id;
      return snoozeId ? [{ type: 'woke', key: `woke:${snoozeId}`, snoozeId, ...how }] : [];
    });
  }
}
