import { type Breach, check } from './check/check.ts';
import { backupsOf } from './check/replies.ts';
import {
  answerTo,
  FAULT_KINDS,
  FAULTS,
  type Fault,
  type History,
  messagesIn,
  type Visit,
} from './history.ts';

const CONDITIONS = ['no_fault', ...FAULT_KINDS, 'two_at_once'];

/** How long a customer waited, from first trying to send a message to seeing its answer. */
interface Wait {
  during: string;
  ms: number;
}

/** What is kept of a run once it has been judged. */
export type Verdict = ReturnType<typeof judge>;

const questionsOf = ({ sent }: Visit) => sent.filter(({ author }) => author === 'customer');

function countsOf({ visits }: History, breaches: Breach[]) {
  const count = (wanted: Breach['kind']) => breaches.filter(({ kind }) => kind === wanted).length;
  const sent = visits.flatMap(questionsOf).length;

  return {
    sent,
    answered: sent - count('unanswered'),
    lost: count('lost'),
    doubled: count('doubled'),
    wrong: count('wrong'),
    leaked: count('leaked'),
  };
}

/** Counts what the run exercised, since a drill in which nothing happened would pass too. */
function exercisedIn({ faults, visits, mischief }: History) {
  const messages = visits.flatMap(({ transcript }) => transcript);
  const cards = (state: string) => messages.filter(({ action }) => action?.state === state).length;

  return {
    faults: faults.length,
    resent: visits.flatMap(questionsOf).filter(({ tries }) => tries > 1).length,
    fromBackup: messages.filter((message) => backupsOf(message).length > 0).length,
    modelMischief: mischief,
    changesDone: cards('done'),
    changesRejected: cards('rejected'),
    changesDeclined: cards('declined'),
    takeovers: visits.flatMap(({ takeovers }) => takeovers).length,
  };
}

function conditionOf(sentMs: number, seenMs: number, faults: Fault[]): string {
  const during = faults.filter(({ fromMs, mendedMs }) => fromMs < seenMs && sentMs < mendedMs);
  const [first, second] = during;
  // A jump of the clock always comes with an outage.
  const jump = during.find(({ kind }) => FAULTS[kind] === 'clock');
  if (jump) return jump.kind;
  return second ? 'two_at_once' : (first?.kind ?? 'no_fault');
}

/** A customer's waits for answers. Those that overlap a takeover measure the simulated staff, and are left out. */
function waitsOf(visit: Visit, faults: Fault[]): Wait[] {
  return questionsOf(visit).flatMap(({ ack, atMs }) => {
    const seenMs = ack && visit.heard.find((heard) => answerTo(ack.id, messagesIn(heard)))?.atMs;
    if (!seenMs || visit.takeovers.some(({ fromMs, untilMs }) => fromMs < seenMs && atMs < untilMs))
      return [];
    return { during: conditionOf(atMs, seenMs, faults), ms: seenMs - atMs };
  });
}

export function judge(history: History) {
  const breaches = check(history);
  return {
    seed: history.seed,
    counts: countsOf(history, breaches),
    exercised: exercisedIn(history),
    waits: history.visits.flatMap((visit) => waitsOf(visit, history.faults)),
    breaches,
  };
}

function sum<Counts extends Record<string, number>>(rows: Counts[]): Counts {
  const totals: Record<string, number> = {};
  for (const [name, count] of rows.flatMap(Object.entries<number>))
    totals[name] = (totals[name] ?? 0) + count;
  return totals as Counts;
}

function delaysOf(waits: Wait[]) {
  return CONDITIONS.flatMap((during) => {
    const sorted = waits.flatMap((wait) => (wait.during === during ? wait.ms : [])).sort((a, b) => a - b);
    const at = (share: number) => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
    const delay = { during, messages: sorted.length, medianMs: at(0.5), p95Ms: at(0.95), maxMs: at(1) };
    return sorted.length > 0 ? delay : [];
  });
}

/** The figures of several runs together. */
export function summarise(verdicts: Verdict[]) {
  const breaches = verdicts.flatMap((verdict) => verdict.breaches);
  return {
    ok: breaches.length === 0,
    runs: verdicts.map(({ seed, counts }) => ({ seed, ...counts })),
    total: sum(verdicts.map(({ counts }) => counts)),
    exercised: sum(verdicts.map(({ exercised }) => exercised)),
    delays: delaysOf(verdicts.flatMap(({ waits }) => waits)),
    breaches,
  };
}

export type Summary = ReturnType<typeof summarise>;
