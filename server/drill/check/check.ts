import type { History } from '../history.ts';
import { everyMessageAnswered, everyTurnInTime } from './answers.ts';
import { asFreshAsSaid, backupsNamed } from './backups.ts';
import { outcomesTrue, writesAgreed } from './changes.ts';
import { nothingDoubled, nothingLost, nothingReordered } from './delivery.ts';
import { factsTrue, nothingLeaked } from './facts.ts';
import type { Finding, Rule } from './rule.ts';
import { silentInTakeovers, silentOnSocket } from './silence.ts';

/** The rules of each promise, from the first to the sixth. */
const PROMISES: Rule[][] = [
  [nothingLost, nothingDoubled, nothingReordered],
  [everyMessageAnswered, everyTurnInTime],
  [backupsNamed, asFreshAsSaid],
  [factsTrue, nothingLeaked],
  [writesAgreed, outcomesTrue],
  [silentInTakeovers, silentOnSocket],
];

export interface Breach extends Finding {
  seed: number;
  promise: number;
  customer: string;
}

/** Judges a run by its history alone. */
export function check(history: History): Breach[] {
  const breaches = history.visits.flatMap((visit) =>
    PROMISES.flatMap((rules, index) =>
      rules
        .flatMap((rule) => [...rule(visit, history)])
        .map((found) => ({ seed: history.seed, promise: index + 1, customer: visit.customer.id, ...found })),
    ),
  );
  // A message is shown again on each reconnection, and a reply may state one fact in its card and in its text.
  return [...new Map(breaches.map((breach) => [JSON.stringify(breach), breach])).values()];
}
