import { isNewRequest } from '../../conversations/desk-state.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { LONG_SILENCE_MS } from '../../conversations/state.ts';

/**
 * How far a visit has come. In `asked` the bot has not helped yet, so thanks would confirm nothing. In `doubted` it has
 * missed a question or been contradicted, so bare thanks are only politeness.
 */
export type Stage = 'asked' | 'answered' | 'doubted' | 'confirmed' | 'with_staff' | 'resolved';

/** Who a visit or a reply counts for, if no member of staff. The others go by their ids. */
export const [BOT, QUEUE, API_KEY] = ['bot', 'queue', 'api'] as const;

/** What reports count as one conversation. A signed-in customer's log holds all of their visits. */
export interface Visit {
  stage: Stage;
  beganAtMs: number;
  lastAtMs: number;
  /** Who had it last. */
  holder: string;
  hasStaffReply: 0 | 1;
  /** When it was resolved; null while it is not. */
  resolvedAtMs: number | null;
  /** Whether the customer has written since it was last resolved. */
  hasWrittenSince: 0 | 1;
}

type Change = Partial<Visit> & { isNew?: boolean };

/** The visit after an event, and whether the event began it; undefined if the event affects no visit. */
export function advance(
  visit: Visit | undefined,
  event: ConversationEvent,
): (Visit & { isNew: boolean }) | undefined {
  const change = changeBy(visit, event);
  if (!change) return undefined;

  const atMs = Date.parse(event.at);
  const isNew = !visit || change.isNew === true;
  const fresh: Visit = {
    stage: 'asked',
    beganAtMs: atMs,
    lastAtMs: atMs,
    holder: BOT,
    hasStaffReply: 0,
    resolvedAtMs: null,
    hasWrittenSince: 0,
  };
  return { ...(isNew ? fresh : visit), ...change, lastAtMs: atMs, isNew };
}

/** Only a person's message begins a conversation's first visit, so automatic mail never counts, whatever is done with it. */
function changeBy(visit: Visit | undefined, event: ConversationEvent): Change | undefined {
  if (event.type === 'message') return messageChange(visit, event);
  if (!visit) return undefined;
  if (event.type === 'owner') return moveChange(visit, event);
  if (visit.stage === 'with_staff') return undefined;
  if (event.type === 'unanswered') return visit.stage === 'resolved' ? undefined : { stage: 'doubted' };
  return event.type === 'turn' ? turnChange(visit, event) : undefined;
}

function messageChange(
  visit: Visit | undefined,
  { message, sender, by, at }: EventOf<'message'>,
): Change | undefined {
  if (message.author === 'human')
    return { hasStaffReply: 1, ...(!visit && { stage: 'with_staff', holder: by?.id ?? API_KEY }) };
  if (!sender) return undefined;
  if (!visit) return {};

  // After a resolution, only the turn tells a new request from thanks.
  const isWithBot = !['with_staff', 'resolved'].includes(visit.stage);
  return { hasWrittenSince: 1, isNew: isWithBot && Date.parse(at) - visit.lastAtMs > LONG_SILENCE_MS };
}

function moveChange(visit: Visit, { move, owner, by, to, at }: EventOf<'owner'>): Change {
  /** Whoever has replied keeps the visit until somebody else takes it. */
  const passedTo = (holder: string) => (visit.hasStaffReply ? visit.holder : holder);

  if (move === 'released') return { stage: 'asked', holder: passedTo(BOT) };
  if (move === 'resolved') {
    const holder = visit.holder === BOT || visit.holder === QUEUE ? (by?.id ?? API_KEY) : visit.holder;
    return { stage: 'resolved', holder, resolvedAtMs: Date.parse(at), hasWrittenSince: 0 };
  }

  const isNew = visit.stage === 'resolved' && visit.hasWrittenSince === 1 && move === 'handed_off';
  const unheld = isNew ? QUEUE : passedTo(QUEUE);
  return {
    isNew,
    stage: 'with_staff',
    holder: owner === 'human' ? (to?.id ?? API_KEY) : unheld,
    resolvedAtMs: null,
  };
}

function turnChange({ stage }: Visit, event: EventOf<'turn'>): Change | undefined {
  const feedback = event.feedback ?? feedbackOfOldTurn(event);
  const followsAnswer = stage === 'answered' || stage === 'confirmed';

  if (feedback === 'helped' || feedback === 'thanks') {
    const confirms = followsAnswer || (stage === 'doubted' && feedback === 'helped');
    return confirms ? { stage: 'confirmed' } : undefined;
  }
  if (stage === 'doubted' || (followsAnswer && feedback === 'objection')) return { stage: 'doubted' };
  if (!isNewRequest(event)) return undefined;
  return { isNew: stage === 'resolved', stage: hasHelped(event) ? 'answered' : 'asked' };
}

/** What can still be told of a turn that was stored without its feedback. */
const feedbackOfOldTurn = ({ occasion, trace }: EventOf<'turn'>) =>
  occasion === 'thanks' && trace.intent !== 'problem' ? 'thanks' : 'none';

/** Whether a turn gave an answer, rather than a refusal, a question back or a search that found nothing. */
function hasHelped({ trace, asked, flows }: EventOf<'turn'>): boolean {
  const tools = trace.steps.filter((step) => step.kind === 'tool');
  const isEmptyHanded =
    tools.length > 0 && !tools.some(({ outcome }) => ['found', 'proposed'].includes(outcome));
  const awaitsAnswer = Object.values(flows?.waits ?? {}).some(
    (wait) => wait?.question && !wait.question.isOptional,
  );
  return !asked && !awaitsAnswer && !isEmptyHanded && trace.intent !== 'out_of_scope';
}
