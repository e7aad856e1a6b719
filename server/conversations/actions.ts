/** An action: the stored record of one change, on its way from a card to the order. */

import type { Agreed } from '../../tools/changes/agreed.ts';
import type { ChangeOrCall } from '../../tools/changes/change.ts';
import type { Waiver } from '../../tools/changes/waivers.ts';
import { waitsForStaff } from '../protocol/change-stages.ts';
import type { ByStaff, Stage } from '../protocol/changes.ts';

/** Each step of an action is an event that holds the whole action, as it stood after that step. */
export interface Action extends Agreed<ChangeOrCall> {
  stage: Stage;
  /** What the card said, in the customer's language. */
  summary: string;
  expiresAt: string;
  /** The address that the outcome is emailed to if the customer has left. */
  email?: string;
  cause?: string;
  needsFollowUp?: boolean;
  /** Present when staff made the change. It is then confirmed from its first step, and is never a card to answer. */
  staff?: ByStaff & { waived: Waiver[] };
}

export const isCard = ({ stage }: Action) => stage === 'proposed';

/** Whether the action has been confirmed and has not ended. */
export const isPending = ({ stage }: Action) => ['awaiting_approval', 'queued', 'with_staff'].includes(stage);

/** Whether the shop has yet to make the change, decide on it or settle its money. */
export const isUnfinished = (action: Action) => action.stage === 'queued' || waitsForStaff(action);

/** The actions that have not ended, after a step of one of them. */
export function stillOpen(open: Action[], stepped: Action): Action[] {
  const others = open.filter(({ id }) => id !== stepped.id);
  return isCard(stepped) || isPending(stepped) ? [...others, stepped] : others;
}
