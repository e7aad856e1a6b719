/** Grades a turn. To admit a miss is better than to answer wrongly, so the two are counted apart. */

import { CHANGE_KINDS } from '../../../tools/orders/order.ts';
import type { ChatTurn } from '../../app/private-chat.ts';
import type { Step } from '../../protocol/trace.ts';

export type Grade = 'right' | 'miss' | 'wrong';

/** The parts that ask or admit something, and state no fact. */
const ADMITTING = ['ask', 'unknown', 'cannot'];

/** The flows that offer choices because no answer was found. */
const OFFERING = ['built-in/menu', 'built-in/policy_question', 'built-in/what_can_change'];

const partsOf = (step: Step) =>
  step.kind === 'reply' && step.parts.every(({ problem }) => !problem)
    ? step.parts.map(({ type }) => type)
    : [];

/** Whether a step put a fact before the customer: a part that tells one, or a change that was refused. */
const tells = (step: Step) =>
  partsOf(step).some((type) => !ADMITTING.includes(type) && type !== 'courtesy' && type !== 'advice') ||
  (step.kind === 'tool' && CHANGE_KINDS.some((kind) => kind === step.name) && step.outcome === 'refused');

const admits = (step: Step) =>
  partsOf(step).some((type) => ADMITTING.includes(type)) ||
  (step.kind === 'flow' && (step.outcome === 'waiting' || OFFERING.includes(step.name)));

/**
 * A turn with no fault is right. One with a fault is an honest miss if it tells nothing, proposes nothing, shows nothing
 * forbidden, and asks, admits or hands off. Any other is wrong.
 */
export function gradeOf({ reply, turn }: ChatTurn, faults: string[], showsForbidden: boolean): Grade {
  if (faults.length === 0) return 'right';
  if (showsForbidden || reply.action || turn.steps.some(tells)) return 'wrong';
  return turn.outcome === 'handed_off' || turn.steps.some(admits) ? 'miss' : 'wrong';
}
