import { isNewRequest } from '../../conversations/desk-state.ts';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { LONG_SILENCE_MS } from '../../conversations/state.ts';

/** How far a visit has come. In `asked` the bot has not helped yet, so thanks would confirm nothing. */
export type Stage = 'asked' | 'answered' | 'confirmed' | 'with_staff' | 'resolved';

/** What reports count as one conversation. A signed-in customer's log holds all of their visits. */
export interface Visit {
  stage: Stage;
  lastAtMs: number;
}

/** The stage that an event leads to, and whether it begins a new visit; undefined if the event affects no visit. */
export function advance(
  visit: Visit | undefined,
  event: ConversationEvent,
): { stage: Stage; isNew: boolean } | undefined {
  const stay = (stage: Stage) => ({ stage, isNew: !visit });
  const anew = (stage: Stage) => ({ stage, isNew: true });

  if (event.type === 'message' && event.sender) {
    if (!visit) return anew('asked');
    // After a resolution, only the turn tells a new request from thanks.
    const isOver =
      !['with_staff', 'resolved'].includes(visit.stage) &&
      Date.parse(event.at) - visit.lastAtMs > LONG_SILENCE_MS;
    return isOver ? anew('asked') : stay(visit.stage);
  }

  if (event.type === 'owner') {
    if (event.move === 'released') return stay('asked');
    if (event.move === 'resolved') return stay('resolved');
    return event.move === 'handed_off' && visit?.stage === 'resolved'
      ? anew('with_staff')
      : stay('with_staff');
  }

  if (event.type !== 'turn' || !visit || visit.stage === 'with_staff') return undefined;
  if (isNewRequest(event))
    return (visit.stage === 'resolved' ? anew : stay)(hasHelped(event) ? 'answered' : 'asked');
  return event.occasion === 'thanks' && visit.stage === 'answered' ? stay('confirmed') : undefined;
}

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
