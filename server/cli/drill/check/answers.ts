/** Promise 2: every message gets an answer or a person, and a turn ends within 30 s. */
import type { Message } from '../../../protocol/chat.ts';
import { answerTo, type Fault, type History, type Span, type Visit } from '../history.ts';
import { unanswered, wrong } from './rule.ts';
import { overlaps, reachOf } from './spans.ts';

const TURN_LIMIT_MS = 30_000;

/** How much longer than usual an acknowledgement may take during a flood. */
const STALL_MS = 3_000;

/** Every customer message needs an answer. Drill staff reach everyone in the end, so being queued is not enough. */
export function* everyMessageAnswered({ sent, transcript }: Visit) {
  for (const { author, text, ack } of sent) {
    if (author !== 'customer') continue;
    if (!ack) yield unanswered(`"${text}" was never acknowledged`);
    else if (!answerTo(ack.id, transcript)) yield unanswered(`message ${ack.id} got no answer`);
  }
}

/** A turn's earliest start: its message is stored, the last turn has ended, the bot is in charge and a node runs. */
function startOf(reply: Message, { transcript, takeovers }: Visit, { faults, nodes }: History): number {
  const endMs = Date.parse(reply.at);
  const before = transcript.filter(({ id, replyTo }) => id === reply.replyTo || (replyTo && id < reply.id));
  const restarts = faults.filter(
    ({ kind, fromMs }) => nodes === 1 && kind === 'service_killed' && fromMs < endMs,
  );

  return Math.max(
    ...before.map(({ at }) => Date.parse(at)),
    ...takeovers.filter(({ fromMs }) => fromMs < endMs).map(({ untilMs }) => untilMs),
    ...restarts.map(({ mendedMs }) => mendedMs),
  );
}

export function* everyTurnInTime(visit: Visit, history: History) {
  for (const { id } of visit.transcript) {
    const reply = visit.transcript.find(({ author, replyTo }) => replyTo === id && author !== 'human');
    if (!reply) continue;

    const tookMs = Date.parse(reply.at) - startOf(reply, visit, history);
    if (tookMs > TURN_LIMIT_MS) yield wrong(`the turn that ended in ${reply.id} took ${tookMs} ms`);
  }
}

const acknowledgementsOf = ({ sent }: Visit) =>
  sent.flatMap(({ ack, atMs }) => (ack ? { id: ack.id, fromMs: atMs, untilMs: ack.atMs } : []));

const lengthOf = ({ fromMs, untilMs }: Span) => untilMs - fromMs;

/** A flood must not delay acknowledgements. The baseline is the longest wait under no fault, as machines differ. */
export function* notStalledByFlood(visit: Visit, { faults, visits }: History) {
  const floods = faults.filter(({ kind }) => kind === 'guest_flooding');
  const isDuring = (wait: Span, some: Fault[]) => some.some((fault) => overlaps(reachOf(fault), wait));
  const slow = acknowledgementsOf(visit).filter(
    (wait) => lengthOf(wait) > STALL_MS && isDuring(wait, floods),
  );
  if (slow.length === 0) return;

  const calm = visits.flatMap(acknowledgementsOf).filter((wait) => !isDuring(wait, faults));
  const limitMs = STALL_MS + Math.max(0, ...calm.map(lengthOf));
  for (const wait of slow.filter((one) => lengthOf(one) > limitMs))
    yield wrong(
      `message ${wait.id} waited ${lengthOf(wait)} ms to be acknowledged while a guest flooded the service`,
    );
}
