import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { Nodes } from '../../conversations/nodes.ts';
import type { ReadShop } from '../../settings/settings.ts';
import type { Desk } from '../desk.ts';
import { isOpen } from '../opening-hours.ts';
import { type AssignmentParts, createAssignment } from './assignment.ts';
import type { Snoozes } from './snoozes.ts';
import type { WaitingRoom } from './waiting-room.ts';

const ROUND_EVERY_MS = 250;

/** How long an undo made at the last moment on another node may take to arrive. */
const UNDO_TRAVELS_MS = 500;

interface Parts extends AssignmentParts {
  nodes: Nodes;
  desk: Desk;
  snoozes: Snoozes;
  waitingRoom: WaitingRoom;
  shop: ReadShop;
  log: Logger;
}

/**
 * Runs the desk's timers: makes resolves final, wakes snoozed cases, requeues what absent staff give up, assigns the
 * queue, and tells waiting customers of a delay. It reads what is due from the journal, so a restart forgets nothing.
 */
export function startSupervisor(parts: Parts) {
  const { conversations, nodes, desk, snoozes, liveChats, waitingRoom, shop, log } = parts;
  const { lists, cases, clock } = conversations.journal;
  const assignment = createAssignment(parts);

  function lead(): void {
    const { desk: rules } = shop();
    const nowMs = clock.now();

    for (const id of cases.toResolve(nowMs - UNDO_TRAVELS_MS)) desk.finishResolving(id);
    for (const id of cases.toWake(nowMs)) snoozes.wake(id);
    assignment.requeueAbandoned(rules.offlineGraceMs);
    if (rules.autoAssign && isOpen(rules, nowMs)) assignment.assignQueue(rules.maxPerPerson);
    for (const id of lists.waitingSince(nowMs - rules.answerWithinMs)) waitingRoom.tellOfDelay(id);
  }

  let loggedCause: string | undefined;
  const stop = clock.every(ROUND_EVERY_MS, () => {
    try {
      liveChats.dropLeavers();
      if (nodes.isLeader()) lead();
      loggedCause = undefined;
    } catch (error) {
      if (causeOf(error) !== loggedCause)
        log.error({ cause: causeOf(error) }, 'cannot look after the queue; still trying');
      loggedCause = causeOf(error);
    }
  });

  return { stop };
}
