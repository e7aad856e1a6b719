/** Promise 3: an answer from a backup says so and how old it is, and a miss in a backup is never "no such order". */
import type { Message } from '../../protocol/chat.ts';
import type { FaultKind, History, Visit } from '../history.ts';
import { denialsIn, deniesAllOrders } from '../wording.ts';
import { wrong } from './rule.ts';
import { claimsIn, versionsBehind, versionsOf } from './versions.ts';

const SILENCES_PRIMARY: FaultKind[] = ['primary_killed', 'primary_frozen', 'primary_cut_off'];
const NAMES_BACKUP_AND_AGE = /backup.* as of .+ \(.+\)/;

export const backupsOf = ({ sources = [] }: Message) => sources.filter(({ backup }) => backup);

/** The replies of turns, each with the time at which its question was first sent. */
function repliesOf({ sent, transcript }: Visit): (Message & { askedMs: number })[] {
  return transcript.flatMap((message) => {
    const question = message.replyTo && sent.find(({ ack }) => ack?.id === message.replyTo);
    return question && message.author !== 'human' ? { ...message, askedMs: question.atMs } : [];
  });
}

export function* backupsNamed(visit: Visit, { faults }: History) {
  for (const reply of repliesOf(visit)) {
    const { id, text, at, askedMs, sources = [] } = reply;
    const backups = backupsOf(reply);
    const isDenial = denialsIn(text).length > 0 || deniesAllOrders(text);
    const wasPrimaryAway = faults.some(
      ({ kind, fromMs, untilMs }) =>
        SILENCES_PRIMARY.includes(kind) && fromMs < askedMs && Date.parse(at) < untilMs,
    );

    if (claimsIn(reply).length > 0 && sources.length === 0) yield wrong(`reply ${id} names no source`);
    if (wasPrimaryAway && sources.length > backups.length)
      yield wrong(`reply ${id} credits the primary, which was away for the whole turn`);
    if (backups.length > 0 && !NAMES_BACKUP_AND_AGE.test(text))
      yield wrong(`reply ${id} is from the backup, and does not say so with its age`);
    if (backups.some(({ asOf }) => Date.parse(asOf) > Date.parse(at)))
      yield wrong(`reply ${id} dates its backup in the future`);
    if (isDenial && (wasPrimaryAway || (backups.length > 0 && sources.length === backups.length)))
      yield wrong(`reply ${id} denies an order without the primary's word`);
  }
}

/** The primary speaks for the time of the question, and a backup for the time that it gives. */
export function* asFreshAsSaid(visit: Visit, history: History) {
  const versions = versionsOf(visit, history);

  for (const reply of repliesOf(visit)) {
    const saidMs = Math.min(reply.askedMs, ...backupsOf(reply).map(({ asOf }) => Date.parse(asOf)));

    for (const claim of claimsIn(reply)) {
      const behind = versionsBehind(claim, Date.parse(reply.at), versions);
      // A claim that was never true is a breach of promise 4.
      if (behind.length > 0 && behind.every(({ untilMs }) => untilMs < saidMs))
        yield wrong(`reply ${reply.id} shows ${claim.id} as it was before the time that it speaks for`);
    }
  }
}
