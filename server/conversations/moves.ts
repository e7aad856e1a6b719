import type { Owner } from '../protocol/chat.ts';
import type { Move } from '../protocol/desk.ts';
import type { EventOf, NewEvent } from './events.ts';

const WAITING = { owner: 'queue', personWanted: true } as const;
const WITH_STAFF = { owner: 'human', personWanted: false } as const;
const WITH_BOT = { owner: 'bot', personWanted: false } as const;

const LEADS_TO: Record<Move, { owner: Owner; personWanted: boolean }> = {
  handed_off: WAITING,
  requeued: WAITING,
  owner_left: WAITING,
  back_to_bot: { owner: 'bot', personWanted: true },
  claimed: WITH_STAFF,
  assigned: WITH_STAFF,
  transferred: WITH_STAFF,
  reopened: WITH_STAFF,
  released: WITH_BOT,
  resolved: WITH_BOT,
};

/** The event of a conversation changing hands. */
export function moved(
  move: Move,
  details: Pick<EventOf<'owner'>, 'by' | 'to' | 'handoff' | 'queuedAs' | 'covers'> = {},
): NewEvent {
  return { type: 'owner', move, ...LEADS_TO[move], ...details };
}
