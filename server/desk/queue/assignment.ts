/** Who has a conversation when no person decides it: what absent staff give up, and who gets the queue. */
import type { Conversations } from '../../conversations/conversations.ts';
import { moved } from '../../conversations/moves.ts';
import type { Presence } from '../presence.ts';
import { isOnShift, personOf, type Roster } from '../staff/roster.ts';
import type { LiveChats } from './live-chats.ts';

/** How far into the queue one round looks for something to assign. */
const ASSIGNED_FROM = 200;

export interface AssignmentParts {
  conversations: Conversations;
  roster: Roster;
  customers: Presence;
  liveChats: LiveChats;
}

export function createAssignment({ conversations, roster, customers, liveChats }: AssignmentParts) {
  const { lists, cases, clock } = conversations.journal;
  const startedAtMs = clock.monotonic();
  const leftAtMs = new Map<string, number>();
  roster.presence.on('left', (staffId) => leftAtMs.set(staffId, clock.monotonic()));

  const requeue = (id: string) => conversations.append(id, () => [moved('owner_left')]);

  /** Whether a customer is in the widget and owed a reply. Someone who was just handed the case gets the grace too. */
  function isWaitingLive(id: string, graceMs: number): boolean {
    const { case: open } = conversations.state(id);
    return (
      customers.has(id) && open?.owedSinceMs !== undefined && clock.now() - (open.handedAtMs ?? 0) >= graceMs
    );
  }

  return {
    /**
     * Requeues all that removed staff have. Offline staff give up only what they have not answered, and customers who
     * are waiting live. `graceMs` covers a reload, a lost link or a restart.
     */
    requeueAbandoned(graceMs: number): void {
      const staff = new Map(roster.members().map((member) => [member.id, member]));

      for (const staffId of cases.holders()) {
        const member = staff.get(staffId);
        if (!member) {
          for (const id of cases.someHeldBy(staffId)) requeue(id);
        } else if (
          !member.isOnline &&
          clock.monotonic() - (leftAtMs.get(staffId) ?? startedAtMs) >= graceMs
        ) {
          for (const id of cases.provisionalOf(staffId)) requeue(id);
          for (const id of liveChats.heldBy(staffId)) if (isWaitingLive(id, graceMs)) requeue(id);
        }
      }
    },

    /**
     * Gives out the queue, live customers first. A live customer needs room among a person's live chats. Any other
     * needs room among those and the person's unanswered cases together, so a backlog never keeps a live customer out.
     */
    assignQueue(maxPerPerson: number): void {
      const loads = roster
        .members()
        .filter(isOnShift)
        .map((member) => {
          const live = liveChats.heldBy(member.id);
          const unanswered = cases.provisionalOf(member.id, maxPerPerson);
          return { to: personOf(member), live: live.length, all: new Set([...live, ...unanswered]).size };
        });

      function assign(measure: 'live' | 'all', queue: () => string[]): void {
        const withRoom = () =>
          loads
            .filter((load) => load[measure] < maxPerPerson)
            .sort((left, right) => left[measure] - right[measure] || left.all - right.all);

        for (const id of withRoom().length > 0 ? queue() : []) {
          if (withRoom().length === 0) return;
          const passedOver = conversations.state(id).case?.passedOver;
          const load = withRoom().find(({ to }) => to.id !== passedOver);
          if (!load) continue;

          conversations.append(id, () => [moved('assigned', { to: load.to })]);
          load.live += Number(measure === 'live');
          load.all += 1;
        }
      }

      assign('live', () => liveChats.queue().slice(0, ASSIGNED_FROM));
      assign('all', () => lists.queue(ASSIGNED_FROM));
    },
  };
}
