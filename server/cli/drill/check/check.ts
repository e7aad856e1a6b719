import type { History } from '../history.ts';
import { everyMessageAnswered, everyTurnInTime, notStalledByFlood } from './answers.ts';
import { agesPossible, asFreshAsSaid, backupsNamed } from './backups.ts';
import { outcomesTrue, rejectionsFounded, writesAgreed } from './changes.ts';
import { nothingDoubled, nothingLost, nothingReordered } from './delivery.ts';
import { factsTrue, nothingLeaked, wordsSourced } from './facts.ts';
import { survivorHasAll, withShownCopies } from './nodes.ts';
import { backupAnswers, outagesReal } from './outages.ts';
import type { Finding, Rule } from './rule.ts';
import { silentInTakeovers, silentOnSocket } from './silence.ts';
import { inTrueTime } from './true-time.ts';

/** The rules of each promise, from the first to the sixth. */
const PROMISES: Rule[][] = [
  [nothingLost, nothingDoubled, nothingReordered, survivorHasAll],
  [everyMessageAnswered, everyTurnInTime, notStalledByFlood],
  [backupsNamed, agesPossible, asFreshAsSaid, outagesReal, backupAnswers],
  [factsTrue, wordsSourced, nothingLeaked],
  [writesAgreed, outcomesTrue, rejectionsFounded],
  [silentInTakeovers, silentOnSocket],
];

export interface Breach extends Finding {
  seed: number;
  promise: number;
  customer: string;
}

/** Finds every breach of a promise in a run, from its history alone. */
export function check(history: History): Breach[] {
  const visits = history.visits.map((visit) => withShownCopies(inTrueTime(visit, history), history));
  const breaches = visits.flatMap((visit) =>
    PROMISES.flatMap((rules, index) =>
      rules
        .flatMap((rule) => [...rule(visit, history)])
        .map((found) => ({ seed: history.seed, promise: index + 1, customer: visit.customer.id, ...found })),
    ),
  );
  // A message is shown again on each reconnection, and a reply may state one fact in its card and in its text.
  return [...new Map(breaches.map((breach) => [JSON.stringify(breach), breach])).values()];
}
