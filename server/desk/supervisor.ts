import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { moved } from '../conversations/moves.ts';
import type { Nodes } from '../conversations/nodes.ts';
import type { ReadShop } from '../settings/settings.ts';
import { isOpen } from './opening-hours.ts';
import { isOnShift, personOf, type Roster } from './staff/roster.ts';
import type { WaitingRoom } from './waiting-room.ts';

const ROUND_EVERY_MS = 250;

/** How far into the queue one round looks for something to assign. */
const ASSIGNED_FROM = 200;

interface Parts {
  conversations: Conversations;
  nodes: Nodes;
  roster: Roster;
  waitingRoom: WaitingRoom;
  shop: ReadShop;
  log: Logger;
}

/**
 * Runs the desk's timers: requeues what absent staff hold, assigns the queue, and tells waiting customers of a delay.
 * It reads what is due from the journal, so a restart forgets nothing.
 */
export function startSupervisor({ conversations, nodes, roster, waitingRoom, shop, log }: Parts) {
  const { lists, clock } = conversations.journal;
  const startedAtMs = clock.monotonic();
  const leftAtMs = new Map<string, number>();
  roster.presence.on('left', (staffId) => leftAtMs.set(staffId, clock.monotonic()));

  /** Requeues what offline staff hold. `graceMs` covers a reload, a lost link or a restart. Removed staff get none. */
  function requeueAbandoned(graceMs: number): void {
    const staying = roster
      .all()
      .filter(
        ({ id, isOnline }) => isOnline || clock.monotonic() - (leftAtMs.get(id) ?? startedAtMs) < graceMs,
      )
      .map(({ id }) => id);

    for (const staffId of lists.loads().keys()) {
      if (staying.includes(staffId)) continue;
      for (const id of lists.assignedTo(staffId)) conversations.append(id, () => [moved('owner_left')]);
    }
  }

  function assign(maxPerPerson: number): void {
    const staff = roster.all().filter(isOnShift);
    const withRoom = () =>
      staff
        .filter((person) => person.conversations < maxPerPerson)
        .sort((left, right) => left.conversations - right.conversations);

    for (const conversationId of withRoom().length > 0
      ? lists.page('waiting', { limit: ASSIGNED_FROM })
      : []) {
      const passedOver = conversations.state(conversationId).case?.passedOver;
      const person = withRoom().find(({ id }) => id !== passedOver);
      if (!person) continue;

      conversations.append(conversationId, () => [moved('assigned', { to: personOf(person) })]);
      person.conversations += 1;
    }
  }

  let loggedCause: string | undefined;
  const stop = clock.every(ROUND_EVERY_MS, () => {
    if (!nodes.isLeader()) return;
    try {
      const { desk } = shop();
      requeueAbandoned(desk.offlineGraceMs);
      if (desk.autoAssign && isOpen(desk, clock.now())) assign(desk.maxPerPerson);
      for (const id of lists.waitingSince(clock.now() - desk.answerWithinMs)) waitingRoom.tellOfDelay(id);
      loggedCause = undefined;
    } catch (error) {
      if (causeOf(error) !== loggedCause)
        log.error({ cause: causeOf(error) }, 'cannot look after the queue; still trying');
      loggedCause = causeOf(error);
    }
  });

  return { stop };
}
