/** Which changes wait for staff. The service and the console both go by these rules. */
import type { Stage } from './changes.ts';

/** Whether the customer waits for staff to approve a change, or to make it by hand. */
export const needsDecision = ({ stage }: { stage: Stage }) =>
  stage === 'awaiting_approval' || stage === 'with_staff';

export const waitsForStaff = (change: { stage: Stage; needsFollowUp?: boolean }) =>
  needsDecision(change) || change.needsFollowUp === true;
