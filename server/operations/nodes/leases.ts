import { EventEmitter } from 'node:events';
import { type Clock, systemClock } from '../../../fallbacks/clock.ts';

/** A node's heartbeat, sent several times a lease through Valkey and through MongoDB. */
export interface Beat {
  node: string;
  /** An id that is new at each start of the node. */
  run: string;
  /** The send time by the node's own clock. It orders the beats of one run, and decides no lease. */
  sentAtMs: number;
  /** When the node caught up with every conversation; null until then, and it cannot lead. */
  readyAtMs: number | null;
  staffOnline: string[];
  isLeaving?: boolean;
}

interface Peer {
  beat: Beat;
  heardAtMs: number;
  isGone: boolean;
}

interface Events {
  heard: [beat: Beat];
  /** `heardAtMs` is by the wall clock. */
  gone: [node: string, heardAtMs: number];
}

/**
 * Which other nodes are there. A lease lapses only while this node hears its own beats come back, so one that is
 * itself cut off takes nothing over. Leases run on the monotonic clock, and no two clocks are compared, except to
 * agree on who was ready first.
 */
export class Leases extends EventEmitter<Events> {
  readyAtMs: number | null = null;
  readonly #self: string;
  readonly #leaseMs: number;
  readonly #clock: Clock;
  readonly #peers = new Map<string, Peer>();
  /** The latest beat's time for each run of a node, because one may restart on a clock that has been set back. */
  readonly #latestBeats = new Map<string, number>();
  #echoAtMs = Number.NEGATIVE_INFINITY;
  #inTouchSinceMs = 0;
  #knowsAll = false;

  constructor(self: string, leaseMs: number, clock = systemClock) {
    super();
    this.#self = self;
    this.#leaseMs = leaseMs;
    this.#clock = clock;
  }

  hear(beat: Beat, nowMs = this.#clock.monotonic()): void {
    if (beat.node === this.#self) return void this.#hearEcho(nowMs);

    const run = `${beat.node} ${beat.run}`;
    if (beat.sentAtMs <= (this.#latestBeats.get(run) ?? 0)) return;
    this.#latestBeats.set(run, beat.sentAtMs);

    const peer = { beat, heardAtMs: nowMs, isGone: false };
    this.#peers.set(beat.node, peer);
    if (beat.isLeaving) this.#lapse(peer, nowMs);
    else this.emit('heard', beat);
  }

  /** Takes the latest beat of every node, as MongoDB lists them. */
  hearAll(beats: Beat[], nowMs = this.#clock.monotonic()): void {
    for (const beat of beats) this.hear(beat, nowMs);
    this.#knowsAll = true;
  }

  isHeard(node: string, nowMs = this.#clock.monotonic()): boolean {
    const peer = this.#peers.get(node);
    return peer !== undefined && !peer.isGone && nowMs - peer.heardAtMs < this.#leaseMs;
  }

  isGone(node: string): boolean {
    return node !== this.#self && (this.#peers.get(node)?.isGone ?? this.#knowsAll);
  }

  /** The latest beat of each other node that is not known to be gone. */
  present(): Beat[] {
    return [...this.#peers.values()].filter(({ isGone }) => !isGone).map(({ beat }) => beat);
  }

  /** The last beat of each node that has left or lapsed. */
  gone(): Beat[] {
    return [...this.#peers.values()].filter(({ isGone }) => isGone).map(({ beat }) => beat);
  }

  /** The leader: the node that has been ready for longest, so that one that joins changes nothing. */
  leader(): string | undefined {
    const [first] = [...this.present(), { node: this.#self, readyAtMs: this.readyAtMs }]
      .filter(({ readyAtMs }) => readyAtMs !== null)
      .sort(
        (left, right) =>
          Number(left.readyAtMs) - Number(right.readyAtMs) || (left.node < right.node ? -1 : 1),
      );
    return this.#knowsAll ? first?.node : undefined;
  }

  #hearEcho(nowMs: number): void {
    if (nowMs - this.#echoAtMs > this.#leaseMs / 2) this.#inTouchSinceMs = nowMs;
    this.#echoAtMs = nowMs;
    if (nowMs - this.#inTouchSinceMs < this.#leaseMs) return;

    this.#knowsAll = true;
    for (const peer of this.#peers.values())
      if (!peer.isGone && nowMs - peer.heardAtMs >= this.#leaseMs) this.#lapse(peer, nowMs);
  }

  #lapse(peer: Peer, nowMs: number): void {
    peer.isGone = true;
    this.emit('gone', peer.beat.node, this.#clock.now() - Math.round(nowMs - peer.heardAtMs));
  }
}
