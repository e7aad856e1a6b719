/** Which faults strike together, when, and in what order. */
import { FAULTS, type FaultKind, SILENCES } from '../history.ts';
import type { Random } from './random.ts';

/** How long a wrong clock runs before the outage: enough for the mirror to stamp the backup by it. */
const WRONG_CLOCK_MS = 2_100;

/** The delay between two faults, when the second must find the first in force. */
const STAGGER_MS = 400;

export interface PlannedFault {
  kind: FaultKind;
  /** The index of the node that it strikes, for a fault that strikes one. */
  node: number;
  /** How the primary loses its orders, if it does. */
  loss: 'collection' | 'documents';
  startMs: number;
  lastsMs: number;
}

type Together = PlannedFault[];

/** The faults of each scene: none in the first, then shuffled: each fault alone, and a primary's with another. */
export function planRound(kinds: FaultKind[], nodes: number, random: Random): Together[] {
  function striking(...targets: (typeof FAULTS)[FaultKind][]): FaultKind[] {
    return kinds.filter((kind) => targets.includes(FAULTS[kind]));
  }

  function fault(kind: FaultKind): PlannedFault {
    return {
      kind,
      node: random.between(0, nodes - 1),
      loss: random.pick(['collection', 'documents'] as const),
      startMs: random.between(300, 600),
      lastsMs: random.between(700, 1_500),
    };
  }

  function pair(): Together[] {
    const [primary, others] = [striking('primary'), striking('model', 'sockets', 'service')];
    if (primary.length === 0 || others.length === 0) return [];

    const first = fault(random.pick(primary));
    return [[first, { ...first, kind: random.pick(others) }]];
  }

  /** The clock scenes. An age shows only in an outage, so one outage spans a jump and another a correction. */
  function jumps(): Together[] {
    return random.shuffle(striking('clock')).map((kind, index) => {
      const jump = fault(kind);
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
   * The scenes that test a damaged backup: the damage, to a running or a killed service; scenes that leave the primary
   * alone while the backup mends; then an outage that needs it. Scenes are reused from `plain` where possible.
   */
  function damageScenes(plain: Together[]): Together[] {
    const scenesOf = (holds: (kind: FaultKind) => boolean) =>
      plain.filter((scene) => scene.every(({ kind }) => holds(kind)));
    const meanwhile = scenesOf((kind) => ['model', 'sockets', 'guest'].includes(FAULTS[kind]));
    const [outage = [fault('primary_cut_off')]] = scenesOf((kind) => SILENCES.includes(kind));

    const [scene = []] = random.oneIn(2) ? scenesOf((kind) => kind === 'service_killed') : [];
    const { startMs, ...place } = scene[0] ?? fault('backup_damaged');
    scene.push({ ...place, kind: 'backup_damaged', startMs: startMs + STAGGER_MS, lastsMs: 0 });
    return [scene, ...meanwhile, outage];
  }

  const alone = striking('primary', 'model', 'sockets', 'guest').map((kind) => [fault(kind)]);
  const kills = striking('service').flatMap((kind) =>
    Array.from({ length: nodes }, (_, node) => [{ ...fault(kind), node }]),
  );
  const plain = random.shuffle([...alone, ...kills]);

  const damage = kinds.includes('backup_damaged') ? damageScenes(plain) : [];
  const others = [...plain.filter((scene) => !damage.includes(scene)), ...jumps(), ...pair()];
  return [[], ...random.shuffle([damage, ...others.map((scene) => [scene])]).flat()];
}
