import { THIS_HOST } from '../../../fallbacks/share.ts';
import { nextEventId } from '../../conversations/event-id.ts';
import { queuePosition } from '../../conversations/lists.ts';
import type { Priority } from '../../protocol/triage.ts';
import type { LiveChats } from './live-chats.ts';

const IN_ORDER_PER_NETWORK = 10;
const GIVES_WAY_MS = 5 * 60_000;

/** Event ids run a little ahead of the clock. */
const SLACK_MS = 1_000;

/**
 * Where a new case joins the queue. Nobody is refused a person, but each live case past a network's tenth stands as if it
 * had come five minutes later than the one before, so one network cannot put hundreds ahead of everyone else.
 */
export function joinQueue(
  live: LiveChats,
  priority: Priority,
  network = THIS_HOST,
): { place: number; queuedAs?: string } {
  const waiting = network === THIS_HOST ? 0 : live.queuedFrom(network);
  const laterMs = Math.max(0, waiting + 1 - IN_ORDER_PER_NETWORK) * GIVES_WAY_MS;
  const position = nextEventId('', Date.now() + laterMs + SLACK_MS);
  return {
    place: live.placeAt(queuePosition(priority, position)),
    queuedAs: laterMs > 0 ? position : undefined,
  };
}
