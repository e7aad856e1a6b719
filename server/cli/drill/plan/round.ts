/** Which faults strike together, when, and in what order. */
import { FAULTS, type FaultKind } from '../history.ts';
import type { Random } from './random.ts';

/** Long enough for the mirror to have stamped the backup by the wrong clock. */
const WRONG_CLOCK_MS = 2_100;

/** From a fault to one that must find it in force. */
const STAGGER_MS = 400;

const SILENCES: FaultKind[] = ['primary_killed', 'primary_frozen', 'primary_cut_off'];

export interface PlannedFault {
  kind: FaultKind;
  /** Which node it strikes, if it strikes one. From 0. */
  node: number;
  /** How the primary loses its orders, if it does. */
  loss: 'collection' | 'documents';
  startMs: number;
  lastsMs: number;
}

type Together = PlannedFault[];

export class Round {
  readonly #kinds: FaultKind[];
  readonly #nodes: number;
  readonly #random: Random;

  constructor(kinds: FaultKind[], nodes: number, random: Random) {
    this.#kinds = kinds;
    this.#nodes = nodes;
    this.#random = random;
  }

  /** A calm scene, then in any order each fault, and one of the primary's together with another. */
  plan(): Together[] {
    const random = this.#random;
    const alone = this.#striking('primary', 'model', 'sockets', 'guest').map((kind) => [this.#fault(kind)]);
    const kills = this.#striking('service').flatMap((kind) =>
      Array.from({ length: this.#nodes }, (_, node) => [{ ...this.#fault(kind), node }]),
    );
    const plain = random.shuffle([...alone, ...kills]);

    const damage = this.#kinds.includes('backup_damaged') ? this.#damage(plain) : [];
    const others = [...plain.filter((scene) => !damage.includes(scene)), ...this.#jumps(), ...this.#pair()];
    return [[], ...random.shuffle([damage, ...others.map((scene) => [scene])]).flat()];
  }

  #striking(...targets: (typeof FAULTS)[FaultKind][]): FaultKind[] {
    return this.#kinds.filter((kind) => targets.includes(FAULTS[kind]));
  }

  #fault(kind: FaultKind): PlannedFault {
    const random = this.#random;
    return {
      kind,
      node: random.between(0, this.#nodes - 1),
      loss: random.pick(['collection', 'documents'] as const),
      startMs: random.between(300, 600),
      lastsMs: random.between(700, 1_500),
    };
  }

  #pair(): Together[] {
    const [primary, others] = [this.#striking('primary'), this.#striking('model', 'sockets', 'service')];
    if (primary.length === 0 || others.length === 0) return [];

    const first = this.#fault(this.#random.pick(primary));
    return [[first, { ...first, kind: this.#random.pick(others) }]];
  }

  /** An age only shows in an outage, so one lasts over the jump of one clock, and over the correction of the other. */
  #jumps(): Together[] {
    return this.#random.shuffle(this.#striking('clock')).map((kind, index) => {
      const jump = this.#fault(kind);
      const outage = { ...jump, kind: 'primary_cut_off', lastsMs: STAGGER_MS + jump.lastsMs } as const;

      return index === 0
        ? [
            { ...jump, lastsMs: WRONG_CLOCK_MS + STAGGER_MS },
            { ...outage, startMs: jump.startMs + WRONG_CLOCK_MS },
          ]
        : [outage, { ...jump, startMs: jump.startMs + STAGGER_MS }];
    });
  }

  /**
   * The damage, to a running service or a killed one; the scenes that leave the primary alone, while the backup has
   * its time to mend; and an outage that needs it. It takes these from `plain` where it can.
   */
  #damage(plain: Together[]): Together[] {
    const scenesOf = (holds: (kind: FaultKind) => boolean) =>
      plain.filter((scene) => scene.every(({ kind }) => holds(kind)));
    const meanwhile = scenesOf((kind) => ['model', 'sockets', 'guest'].includes(FAULTS[kind]));
    const [outage = [this.#fault('primary_cut_off')]] = scenesOf((kind) => SILENCES.includes(kind));

    const [scene = []] = this.#random.oneIn(2) ? scenesOf((kind) => kind === 'service_killed') : [];
    const { startMs, ...place } = scene[0] ?? this.#fault('backup_damaged');
    scene.push({ ...place, kind: 'backup_damaged', startMs: startMs + STAGGER_MS, lastsMs: 0 });
    return [scene, ...meanwhile, outage];
  }
}
