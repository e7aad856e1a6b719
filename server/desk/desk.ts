import type { Conversations } from '../conversations/conversations.ts';
import { hasWrittenAfter } from '../conversations/desk-state.ts';
import type { NewEvent } from '../conversations/events.ts';
import type { Decide } from '../conversations/journal.ts';
import { listOf, openCaseOf } from '../conversations/lists.ts';
import { moved } from '../conversations/moves.ts';
import type { Nodes } from '../conversations/nodes.ts';
import { notice } from '../conversations/notice.ts';
import type { ConversationState } from '../conversations/state.ts';
import { prioritised, tagged } from '../conversations/triage-state.ts';
import type { Understanding } from '../language/understanding.ts';
import type { Person } from '../protocol/desk.ts';
import type { Attachment } from '../protocol/message.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Priority, TagChange } from '../protocol/triage.ts';
import type { ReadShop } from '../settings/settings.ts';
import { personOf, type Roster } from './staff/roster.ts';

interface Written {
  text: string;
  files?: Attachment[];
  clientId?: string;
}

/** What a saved reply does to its conversation. `upTo` is the newest id that its writer has seen. */
interface Effects {
  tags?: string[];
  resolve?: { upTo?: string };
}

const WROTE_AGAIN = 'The customer has just written again.';

/** Refuses if the customer has written after `upTo`, the newest id that the caller has seen. */
export function requireSeen(state: ConversationState, upTo: string | undefined): void {
  if (upTo !== undefined && hasWrittenAfter(state, upTo))
    throw new Refused('conflict', `${WROTE_AGAIN} Read that first.`);
}

/**
 * What staff do to a conversation. Each decision is made inside the transaction that stores it, so of two
 * people who act at once, the second sees what the first did. `by` is absent for the API key.
 */
export class Desk {
  readonly #conversations: Conversations;
  readonly #nodes: Nodes;
  readonly #shop: ReadShop;
  readonly #roster: Roster;
  readonly #understanding: Understanding;

  constructor(
    conversations: Conversations,
    roster: Roster,
    understanding: Understanding,
    nodes: Nodes,
    shop: ReadShop,
  ) {
    this.#shop = shop;
    this.#nodes = nodes;
    this.#conversations = conversations;
    this.#roster = roster;
    this.#understanding = understanding;
  }

  /**
   * Takes the conversation over and covers whatever was unanswered. Its effects are stored in the same transaction, and
   * one that is refused becomes a warning.
   */
  reply(conversationId: string, { text, files, clientId, tags, resolve }: Written & Effects, by?: Person) {
    const warnings: string[] = [];
    const orWarn =
      (left: string, decide: Decide): Decide =>
      (...given) => {
        try {
          return decide(...given);
        } catch (error) {
          if (!(error instanceof Refused)) throw error;
          warnings.push(`The conversation was not ${left}. ${error.message}`);
          return [];
        }
      };
    const tag = orWarn('tagged', (state) => tagged(state, { add: tags }, by));
    const end = orWarn('resolved', (state) => {
      // The reply has covered every message by now, so the state cannot tell which were unseen.
      if (
        resolve?.upTo !== undefined &&
        this.#conversations.journal.hasCustomerWrittenAfter(conversationId, resolve.upTo)
      )
        throw new Refused('conflict', WROTE_AGAIN);
      return resolve ? this.#resolving(state, by) : [];
    });

    const write = (state: ConversationState, key: string | undefined): NewEvent[] => {
      const { owner, unanswered: covers, case: open } = state;
      // Another system's reply leaves the conversation with whoever has it.
      const staysPut = owner === 'human' && (!by || by.id === open?.assignee?.id);
      const waited =
        open?.owedSinceMs === undefined
          ? undefined
          : { ms: Math.max(Date.now() - open.owedSinceMs, 0), isFirst: !open.hasReply };
      const message = { author: 'human', text, files, name: by?.name, replyTo: covers.at(-1) } as const;

      return [
        ...(staysPut ? [] : [moved('claimed', { by, to: by })]),
        { type: 'message', key, message, covers, by, waited },
      ];
    };

    const id = this.#writeOnce(conversationId, clientId && `staff:${clientId}`, write, tag, end);
    return { id, ...(warnings.length > 0 && { warnings }) };
  }

  note(
    conversationId: string,
    { text, files, mentions, clientId }: Written & { mentions?: Person[] },
    by?: Person,
  ): string {
    return this.#writeOnce(conversationId, clientId && `note:${clientId}`, (_state, key) => [
      { type: 'note', key, text, files, mentions, by },
    ]);
  }

  async claim(conversationId: string, by?: Person): Promise<void> {
    const taken = (holder?: Person) =>
      new Refused('conflict', `${holder?.name ?? 'Another system'} already has this conversation.`);

    // No transaction spans nodes, so those who have seen the same last move settle it between them.
    const [move] = this.#conversations.journal.events(conversationId, ['owner'], { limit: 1 });
    if (move?.owner !== 'human') {
      const offer = JSON.stringify({ by });
      const first = await this.#nodes.first(`claim:${conversationId}:${move?.id}`, offer);
      if (first !== offer) throw taken(JSON.parse(first).by);
    }

    this.#conversations.append(conversationId, ({ owner, case: open }) => {
      if (owner !== 'human') return [moved('claimed', { by, to: by })];
      if (open?.assignee?.id === by?.id) return [];
      throw taken(open?.assignee);
    });
  }

  /** Transfers a conversation to a colleague, online or not, or, if `staffId` is null, to the queue. */
  transfer(conversationId: string, staffId: string | null, by?: Person): void {
    if (staffId === null) {
      this.#conversations.append(conversationId, ({ owner, resolving }) =>
        owner === 'queue' && !resolving ? [] : [moved('requeued', { by })],
      );
      return;
    }

    const colleague = this.#roster.members().find(({ id }) => id === staffId);
    if (!colleague) throw new Refused('not_found', 'There is no such member of staff.');

    this.#conversations.append(conversationId, (state) =>
      openCaseOf(state)?.assignee?.id === staffId
        ? []
        : [moved('transferred', { by, to: personOf(colleague) })],
    );
  }

  /**
   * Resolves a conversation. A person's resolve can be undone for `undoResolveMs`, and nobody outside the desk learns of
   * it until then. Refuses if the customer has written after `upTo`, as the notice would hide that message.
   */
  resolve(conversationId: string, by?: Person, upTo?: string): void {
    this.#conversations.append(conversationId, (state) => {
      if (state.isResolved || (state.resolving && by)) return [];
      requireSeen(state, upTo);
      return this.#resolving(state, by);
    });
  }

  /** Puts a conversation back as it was before a resolve. False if no resolve of it can be undone any more. */
  undoResolve(conversationId: string, by?: Person): boolean {
    const nowMs = this.#conversations.journal.clock.now();
    const events = this.#conversations.append(conversationId, ({ resolving }) =>
      resolving && nowMs < resolving.untilMs ? [{ type: 'resolve_undone', by }] : [],
    );
    return events.length > 0;
  }

  /** Makes a resolve final once it can no longer be undone. The keys keep two nodes from asking for a rating twice. */
  finishResolving(conversationId: string): void {
    this.#conversations.append(conversationId, (state) => {
      if (!state.resolving) return [];
      const { id, by } = state.resolving;
      return this.#resolution(state, by).map((event) => ({ ...event, key: `resolved:${id}:${event.type}` }));
    });
  }

  reopen(conversationId: string, by?: Person): void {
    this.#conversations.append(conversationId, (state) => {
      if (listOf(state) !== 'resolved') throw new Refused('conflict', 'This conversation is open already.');
      return [moved('reopened', { by, to: by })];
    });
  }

  /** Adds and removes tags, which must have passed `tagSchema`. Safe to call twice. */
  tag(conversationId: string, change: TagChange, by?: Person): void {
    this.#conversations.append(conversationId, (state) => tagged(state, change, by));
  }

  prioritise(conversationId: string, priority: Priority, by?: Person): void {
    this.#conversations.append(conversationId, (state) => prioritised(state, priority, by));
  }

  #resolving(state: ConversationState, by: Person | undefined): NewEvent[] {
    const { undoResolveMs } = this.#shop().desk;
    if (!by || undoResolveMs === 0) return this.#resolution(state, by);

    const untilMs = this.#conversations.journal.clock.now() + undoResolveMs;
    return [{ type: 'resolving', untilMs, upTo: state.unanswered.at(-1) ?? '', by }];
  }

  #resolution(state: ConversationState, by: Person | undefined): NewEvent[] {
    // Only the widget takes a rating.
    if (state.channel === 'email') return [moved('resolved', { by, covers: state.unanswered })];
    return [
      moved('resolved', { by }),
      notice(this.#understanding.voiceOf(state).say('askForRating'), state.unanswered),
    ];
  }

  /** Appends a message or note once for each key. A repeat changes nothing, not even the owner, and gives the first id. */
  #writeOnce(
    conversationId: string,
    key: string | undefined,
    decide: (state: ConversationState, key: string | undefined) => NewEvent[],
    ...then: Decide[]
  ): string {
    const earlier = key && this.#conversations.journal.byKey(conversationId, key);
    if (earlier) return earlier.id;

    const events = this.#conversations.append(conversationId, (state) => decide(state, key), ...then);
    const written = events.find(({ type }) => type === 'message' || type === 'note');
    if (!written) throw new Refused('not_found', 'This conversation has been erased.');
    return written.id;
  }
}
