import { setTimeout as wait } from 'node:timers/promises';
import { DAY_MS } from '../../../fallbacks/clock.ts';
import { nextEventId } from '../../conversations/event-id.ts';
import type { Nodes } from '../../conversations/nodes.ts';
import type { Archived } from './archived.ts';
import { openChanges, type PersonalDataStores } from './personal-data-stores.ts';
import { SWEEP_BATCH } from './tombstones.ts';

const LOOK_EVERY_MS = 100;

interface Parts {
  stores: PersonalDataStores;
  nodes: Nodes;
  archived: Archived | undefined;
  signal: AbortSignal;
}

/**
 * Gives a tombstone to each conversation that has been idle for so long and has no unfinished change. Both copies
 * must agree: after a restore the journal lacks later events, and after an outage the archive does.
 */
export async function expire(
  days: number,
  nowMs: number,
  { stores, nodes, archived, signal }: Parts,
): Promise<void> {
  const { journal, tombstones } = stores;
  const limit = nextEventId('', nowMs - days * DAY_MS);
  const idle = [
    ...new Set([...journal.activity.idleBefore(limit), ...((await archived?.idleBefore(limit)) ?? [])]),
  ];

  for (let from = 0; from < idle.length; from += SWEEP_BATCH) {
    // No faster than the sweep, since a conversation takes no message between its tombstone and its erasure.
    while (tombstones.due('here')) await wait(LOOK_EVERY_MS, undefined, { signal });

    const batch = idle.slice(from, from + SWEEP_BATCH);
    const kept = new Set(await archived?.inUse(batch, limit));
    signal.throwIfAborted();
    if (!nodes.isLeader()) return;

    // The journal is asked last, in the tick that sets the tombstones, because a customer may just have returned.
    for (const { conversationId } of openChanges(stores)) kept.add(conversationId);
    tombstones.addConversations(
      batch.filter((id) => !kept.has(id) && journal.activity.isIdleSince(id, limit)),
    );
  }
}
