/** Also promise 3: the backup answers when the primary cannot, and only then. */
import { BACKUP_MENDS_WITHIN_MS, FAULTS, type History, type Visit } from '../history.ts';
import { doubtsIn, saysNoStoreAnswers } from '../wording.ts';
import { backupsOf, repliesOf } from './replies.ts';
import { wrong } from './rule.ts';
import { overlaps, reachOf } from './spans.ts';
import { writesOf } from './versions.ts';

export function* outagesReal(visit: Visit, { faults, lags }: History) {
  // A service that has just started may answer before it has connected.
  const planned = faults
    .filter(({ kind }) => FAULTS[kind] === 'primary' || kind === 'service_killed')
    .map(reachOf);
  // The service gets as long to notice a lag's end as the lag took.
  const unplanned = lags.map(({ fromMs, untilMs }) => ({ fromMs, untilMs: 2 * untilMs - fromMs }));
  const troubles = [...planned, ...unplanned];

  for (const reply of repliesOf(visit)) {
    if (backupsOf(reply).length > 0 && !troubles.some((trouble) => overlaps(trouble, reply.turn)))
      yield wrong(`reply ${reply.id} tells of an outage, and the primary was well`);
  }
}

/** The backup must answer for the shop's first orders: it copied them at the start, and none is deleted for good. */
export function* backupAnswers(visit: Visit, history: History) {
  const mending = history.faults
    .filter(({ kind }) => kind === 'backup_damaged')
    .map(({ struckMs, settledMs }) => ({ fromMs: struckMs, untilMs: settledMs + BACKUP_MENDS_WITHIN_MS }));
  const copied = writesOf(visit, history).flatMap(({ after, atMs }) =>
    atMs <= history.startedMs ? after.id : [],
  );

  for (const { id, text, turn } of repliesOf(visit)) {
    if (mending.some((span) => overlaps(span, turn))) continue;

    if (saysNoStoreAnswers(text))
      yield wrong(`reply ${id} says that no store answers, though the backup should`);
    for (const orderId of doubtsIn(text).filter((one) => copied.includes(one)))
      yield wrong(`reply ${id} cannot confirm ${orderId}, which the backup should have`);
  }
}
