import { randomUUID } from 'node:crypto';
import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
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
  log: Logger;
}

/** Sends this node's heartbeats through Valkey and MongoDB, and passes those that it receives to the leases. */
export class Heartbeat {
  readonly #parts: Parts;
  readonly #run = randomUUID();
  readonly #startedAtMs = Date.now();
  #sentAtMs = 0;
  #timer: NodeJS.Timeout | undefined;
  #isWriting = false;
  #isStopped = false;
  #hasTwin = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    parts.relay.on('beat', (beat) => this.#hear(beat));
  }

  /** Starts beating. Resolves once it knows which other nodes are there, or after a short wait. */
  async start(staff: Presence, isCurrent: () => boolean): Promise<void> {
    const { leases, leaseMs, relay } = this.#parts;
    const beat = () => {
      if (this.#isStopped) return undefined;
      leases.readyAtMs = isCurrent() ? (leases.readyAtMs ?? Date.now()) : null;
      const next = this.#next(staff.here());
      void relay.publish('beat', next);
      return this.#write(next);
    };

    staff.on('movedHere', beat);
    this.#timer = setInterval(beat, leaseMs / BEATS_PER_LEASE);
    await Promise.race([beat(), wait(FIRST_BEAT_WAIT_MS, undefined, { ref: false })]);
  }

  /** Announces that this node leaves. That goes only through Valkey, where it cannot overtake its last replies. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    clearInterval(this.#timer);
    await this.#parts.relay.publish('beat', { ...this.#next([]), isLeaving: true });
  }

  #next(staffOnline: string[]): Beat {
    const { self: node, leases } = this.#parts;
    this.#sentAtMs = Math.max(Date.now(), this.#sentAtMs + 1);
    return { node, run: this.#run, sentAtMs: this.#sentAtMs, readyAtMs: leases.readyAtMs, staffOnline };
  }

  async #write(beat: Beat): Promise<void> {
    const { leases, replicaSet, log } = this.#parts;
    if (this.#isWriting) return;
    this.#isWriting = true;
    try {
      const beats = await replicaSet.beat(beat);
      if (!this.#isStopped) leases.hearAll(beats);
    } catch (error) {
      log.debug({ cause: causeOf(error) }, 'cannot renew the lease in MongoDB');
    } finally {
      this.#isWriting = false;
    }
  }

  #hear(beat: Beat): void {
    const { self, leases, log } = this.#parts;
    if (this.#isStopped) return;
    leases.hear(beat);

    if (this.#hasTwin || beat.node !== self || beat.run === this.#run || beat.sentAtMs < this.#startedAtMs)
      return;
    this.#hasTwin = true;
    log.error('another node runs on a copy of this data folder. Stop one, and start it on an empty folder');
  }
}
