/** The events by which an action moves on: one for the audit trail, and one that tells the customer. */

import { type ChangeOrCall, nameOf } from '../../tools/changes/change.ts';
import type { Action } from '../conversations/actions.ts';
import type { EventOf, NewEvent } from '../conversations/events.ts';
import type { StoredMessage } from '../conversations/message.ts';
import type { Voice } from '../language/packs/voice.ts';
import type { ActionStep } from '../protocol/changes.ts';
import type { ActionCard, Choice } from '../protocol/chat.ts';
import type { ActionItem, Person } from '../protocol/desk.ts';
import { summaryOf } from './wording.ts';

export interface Step extends Pick<EventOf<'action'>, 'by' | 'via'> {
  step: ActionStep;
  to: Pick<Action, 'stage' | 'cause' | 'needsFollowUp'> & Partial<Pick<Action, 'change' | 'summary'>>;
  /** What the customer is told, if anything. */
  text?: string;
  choices?: Choice[];
  covers?: string[];
}

export function cardOf({ id, change, summary, stage, expiresAt }: Action): ActionCard {
  return {
    id,
    kind: nameOf(change),
    summary,
    state: stage === 'with_staff' ? 'awaiting_approval' : stage,
    expiresAt,
  };
}

/** An action's new change and summary. The card's wording stays unless the change's facts, such as a refund, differ. */
export function restated(
  action: Action,
  change: ChangeOrCall,
  voice: Voice,
): Pick<Action, 'change' | 'summary'> {
  const summary = summaryOf(change, voice);
  return { change, summary: summary === summaryOf(action.change, voice) ? action.summary : summary };
}

/** Whether the customer hears of an action at this stage. One who did not ask for it hears only that it is done. */
const isTold = ({ staff, stage }: Action) =>
  !staff || staff.told === 'conversation' || (staff.told === 'email' && stage === 'done');

/** The events of one step. Their keys let an action leave each stage once, however often that is tried. */
export function stepped(before: Action, { step, to, text, choices, covers = [], ...who }: Step): NewEvent[] {
  const key = `action:${before.id}:${before.stage}`;
  const action = { ...before, ...to };
  const trail: NewEvent = { type: 'action', key, step, action, ...who };
  if (!text || !isTold(action)) return [trail];

  const message: StoredMessage = {
    author: 'system',
    text,
    replyTo: covers.at(-1),
    action: cardOf(action),
    choices,
  };
  const isOutcome = action.stage === 'done' || action.stage === 'rejected';
  return [
    trail,
    { type: 'message', key: `${key}:told`, message, covers, mailTo: isOutcome ? action.email : undefined },
  ];
}

/** A step of a change, as staff see it in a timeline. */
export function actionItemOf({ id, at, step, by, via, action }: EventOf<'action'>): ActionItem {
  const cause = step === 'followed_up' ? undefined : action.cause;
  const override = step === 'confirmed' ? action.staff?.override : undefined;
  return { id, at, type: 'action', actionId: action.id, step, stage: action.stage, by, via, cause, override };
}

/** The events that end an open card because a newer change takes its place. */
export const replaced = (card: Action, voice: Voice, by?: Person) =>
  stepped(card, { step: 'replaced', to: { stage: 'expired' }, text: voice.say('cardReplaced'), by });
