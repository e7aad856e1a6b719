import { EventEmitter } from 'node:events';
import type { Conversations } from '../conversations/conversations.ts';
import { vouchedFor } from '../conversations/guest-state.ts';
import { listOf, openCaseOf, positionOf } from '../conversations/lists.ts';
import type { ConversationState } from '../conversations/state.ts';
import { needsDecision } from '../protocol/change-stages.ts';
import { PAGE_SIZE } from '../protocol/chat.ts';
import type { Entry } from '../protocol/desk.ts';
import type { Filter } from '../protocol/inbox.ts';
import type { Counts } from '../protocol/staff-socket.ts';
import type { ReadShop } from '../settings/settings.ts';
import type { Presence } from './presence.ts';
import type { Reads } from './reads.ts';
import { dueAtMs, overdueIfOwedSince } from './reply-target.ts';

const instantOf = (atMs: number | undefined) => (atMs === undefined ? null : new Date(atMs).toISOString());

/** The lists of conversations as one reader sees them. The API key reads with no id, and marks nothing read. */
export class Inbox extends EventEmitter<{ read: [conversationId: string] }> {
  readonly #reads: Reads;
  readonly #conversations: Conversations;
  readonly #shop: ReadShop;
  readonly #customers: Presence;

  constructor(reads: Reads, conversations: Conversations, customers: Presence, shop: ReadShop) {
    super();
    this.#shop = shop;
    this.#reads = reads;
    this.#conversations = conversations;
    this.#customers = customers;
  }

  entry(id: string, readerId = ''): Entry {
    const state = this.#conversations.state(id);
    const { owner, sender, replyEmail, isEmailWithdrawn, language, resolving } = state;
    const open = openCaseOf(state);
    const owedSinceMs = open?.owedSinceMs;
    const { name = state.mailName, email } = vouchedFor(state) ?? {};
    const isOnline = this.#customers.has(id);

    return {
      id,
      channel: state.channel,
      subject: state.subject ?? null,
      list: listOf(state),
      position: positionOf(id, state),
      revision: state.latestEventId,
      owner,
      assignee: open?.assignee ?? null,
      customer: {
        id: state.customerId,
        name,
        email,
        replyEmail,
        isEmailWithdrawn,
        answeredFrom: state.answeredFrom,
        language,
        timeZone: sender?.timeZone,
        isOnline,
      },
      handoff: open?.handoff ?? null,
      latest: state.latest ?? null,
      waitingSince: instantOf(owedSinceMs),
      dueAt: instantOf(owedSinceMs && dueAtMs(this.#shop().desk, owedSinceMs)),
      snoozedUntil: instantOf(open?.snooze?.untilMs),
      wokenBy: open?.woke?.cause ?? null,
      resolving: resolving
        ? { by: resolving.by, undoUntil: new Date(resolving.untilMs).toISOString() }
        : null,
      unread: this.#unread(id, state, readerId).length,
      rating: state.lastRating ?? null,
      needsApproval: state.actions.some(needsDecision),
      refusedEmail: state.refusedEmail ?? null,
      tags: state.tags,
      priority: state.priority,
    };
  }

  page({ after, overdue, assignee, ...filter }: Filter & { after?: string }, readerId?: string) {
    const { listings, clock } = this.#conversations.journal;
    const selection = {
      ...filter,
      assignee: assignee === 'me' ? (readerId ?? assignee) : assignee,
      owedSinceMs: overdue ? overdueIfOwedSince(this.#shop().desk, clock.now()) : undefined,
    };

    const { ids, next } = listings.page(selection, after, PAGE_SIZE);
    return { conversations: ids.map((id) => this.entry(id, readerId)), next };
  }

  counts(readerId = ''): Counts {
    const { lists, actions, mentions } = this.#conversations.journal;
    const mine = lists.assignedTo(readerId);
    return {
      waiting: lists.count('waiting'),
      assigned: lists.count('assigned'),
      mine: mine.length,
      unread: mine.filter((id) => this.#unread(id, this.#conversations.state(id), readerId).length > 0)
        .length,
      changes: actions.count('todo'),
      mentions: mentions.countUnread(readerId),
    };
  }

  markRead(id: string, readerId: string, upTo: string): void {
    const state = this.#conversations.state(id);
    const last = this.#unread(id, state, readerId).findLast((messageId) => messageId <= upTo);
    if (!last) return;

    this.#reads.mark(readerId, id, last);
    this.emit('read', id);
  }

  #unread(id: string, state: ConversationState, readerId: string): string[] {
    const open = openCaseOf(state);
    const upTo = (open && this.#reads.upTo(readerId, id)) ?? '';
    return open?.toRead.filter((messageId) => messageId > upTo) ?? [];
  }
}
