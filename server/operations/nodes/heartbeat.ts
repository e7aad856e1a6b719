import { randomUUID } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { Clock } from '../../../fallbacks/clock.ts';
import type { Presence } from '../../desk/presence.ts';
import type { Beat, Leases } from './leases.ts';
import type { Relay } from './relay.ts';
import type { ReplicaSet } from './replica-set.ts';

const BEATS_PER_LEASE = 5;
const FIRST_BEAT_WAIT_MS = 1_000;

interface Parts {
  self: string;
  leaseMs: number;
  leases: Leases;
  relay: Relay;
  replicaSet: ReplicaSet;
  clock: Clock;
  log: Logger;
}

/** Sends this node's heartbeats through Valkey and MongoDB, and passes those that it receives to the leases. */
export function createHeartbeat({ self, leaseMs, leases, relay, replicaSet, clock, log }: Parts) {
  const run = randomUUID();
  const startedAtMs = clock.now();
  let sentAtMs = 0;
  let stopBeating: (() => void) | undefined;
  let isWriting = false;
  let isStopped = false;
  let hasTwin = false;
  relay.on('beat', hear);

  function nextBeat(staffOnline: string[]): Beat {
    sentAtMs = Math.max(clock.now(), sentAtMs + 1);
    return { node: self, run, sentAtMs, readyAtMs: leases.readyAtMs, staffOnline };
  }

  async function write(beat: Beat): Promise<void> {
    if (isWriting) return;
    isWriting = true;
    try {
      const beats = await replicaSet.beat(beat);
      if (!isStopped) leases.hearAll(beats);
    } catch (error) {
      log.debug({ cause: causeOf(error) }, 'cannot renew the lease in MongoDB');
    } finally {
      isWriting = false;
    }
  }

  function hear(beat: Beat): void {
    if (isStopped) return;
    leases.hear(beat);

    if (hasTwin || beat.node !== self || beat.run === run || beat.sentAtMs < startedAtMs) return;
    hasTwin = true;
    log.error('another node runs on a copy of this data folder. Stop one, and start it on an empty folder');
  }

  return {
    /** Starts beating. Resolves once it knows which other nodes are there, or after a short wait. */
    async start(staff: Presence, isCurrent: () => boolean): Promise<void> {
      const beat = () => {
        if (isStopped) return undefined;
        leases.readyAtMs = isCurrent() ? (leases.readyAtMs ?? clock.now()) : null;
        const next = nextBeat(staff.here());
        void relay.publish('beat', next);
        return write(next);
      };

      staff.on('movedHere', beat);
      stopBeating = clock.every(leaseMs / BEATS_PER_LEASE, beat);
      await Promise.race([beat(), wait(FIRST_BEAT_WAIT_MS, undefined, { ref: false })]);
    },

    /** Announces that this node leaves. That goes only through Valkey, where it cannot overtake its last replies. */
    async stop(): Promise<void> {
      isStopped = true;
      stopBeating?.();
      await relay.publish('beat', { ...nextBeat([]), isLeaving: true });
    },
  };
}
