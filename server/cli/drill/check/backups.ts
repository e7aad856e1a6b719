/** Promise 3: an answer from a backup says so and how old it is, and a miss in a backup is never "no such order". */
import { DAY_MS, FAULTS, type History, type Visit } from '../history.ts';
import { denialsIn, deniesAllOrders, spokenAgeIn } from '../wording.ts';
import { backupsOf, type Reply, repliesOf, silenceDuring } from './replies.ts';
import { wrong } from './rule.ts';
import { overlaps } from './spans.ts';
import { shownOrdersIn, versionsMatching, versionsOf } from './versions.ts';

export function* backupsNamed(visit: Visit, { faults }: History) {
  for (const reply of repliesOf(visit)) {
    const { id, text, turn, sources = [] } = reply;
    const backups = backupsOf(reply);
    const isDenial = denialsIn(text).length > 0 || deniesAllOrders(text);
    const wasPrimaryAway = silenceDuring(turn, faults) !== undefined;

    if (shownOrdersIn(reply).length > 0 && sources.length === 0) yield wrong(`reply ${id} names no source`);
    if (wasPrimaryAway && sources.length > backups.length)
      yield wrong(`reply ${id} credits the primary, which was away for the whole turn`);
    if (backups.length > 0 && !spokenAgeIn(text))
      yield wrong(`reply ${id} is from the backup, and does not say so with its age`);
    if (isDenial && (wasPrimaryAway || (backups.length > 0 && sources.length === backups.length)))
      yield wrong(`reply ${id} denies an order without the primary's word`);
  }
}

/** The replies whose turn did not span a clock jump. The others mix times from two clocks, and cannot be checked. */
function repliesByOneClock(visit: Visit, { faults }: History): Reply[] {
  const moves = faults
    .filter(({ kind }) => FAULTS[kind] === 'clock')
    .flatMap(({ struckMs, fromMs, untilMs, mendedMs }) => [
      { fromMs: struckMs, untilMs: fromMs },
      { fromMs: untilMs, untilMs: mendedMs },
    ]);
  return repliesOf(visit).filter(({ turn }) => !moves.some((move) => overlaps(move, turn)));
}

/**
 * A backup's stated age must be at most the service's, and at least the primary's outage. While its clock is ahead, a
 * service may count the jump into an age, because it cannot tell that from its machine having been paused.
 */
export function* agesPossible(visit: Visit, history: History) {
  for (const reply of repliesByOneClock(visit, history)) {
    const { id, text, turn } = reply;
    const dates = backupsOf(reply).map(({ asOf }) => Date.parse(asOf));
    const isAhead = history.faults.some((fault) => fault.kind === 'clock_ahead' && overlaps(fault, turn));
    const earliestMs = history.startedMs - (isAhead ? DAY_MS : 0);
    const spoken = spokenAgeIn(text);
    const silentMs = turn.fromMs - (silenceDuring(turn, history.faults)?.fromMs ?? turn.fromMs);

    if (dates.some((asOfMs) => asOfMs > turn.untilMs))
      yield wrong(`reply ${id} dates its backup in the future`);
    if (dates.some((asOfMs) => asOfMs < earliestMs - 1_000))
      yield wrong(`reply ${id} dates its backup before the service began`);
    if (spoken && (spoken.mostMs < silentMs || spoken.leastMs > turn.untilMs - earliestMs))
      yield wrong(`reply ${id} gives its backup an age that cannot be true: ${spoken.words}`);
  }
}

/** A reply's facts must be as fresh as it says: as of the question for the primary, and as of `asOf` for a backup. */
export function* asFreshAsSaid(visit: Visit, history: History) {
  const versions = versionsOf(visit, history);

  for (const reply of repliesByOneClock(visit, history)) {
    const saidMs = Math.min(reply.turn.fromMs, ...backupsOf(reply).map(({ asOf }) => Date.parse(asOf)));

    for (const shown of shownOrdersIn(reply)) {
      const matching = versionsMatching(shown, reply.turn.untilMs, versions);
      // A shown order that was never true is a breach of promise 4.
      if (matching.length > 0 && matching.every(({ untilMs }) => untilMs < saidMs))
        yield wrong(`reply ${reply.id} shows ${shown.id} as it was before the time that it speaks for`);
    }
  }
}
