import { useEffect } from 'preact/hooks';
import { waitsForStaff } from '../../../server/protocol/change-stages.ts';
import type { ChangeEntry, Stage } from '../../../server/protocol/changes.ts';
import type { TimelineItem } from '../../../server/protocol/desk.ts';
import { useLatest } from '../browser/use-latest.ts';
import { useDesk } from '../service/desk.ts';
import type { Resource } from '../service/resource.ts';
import { useResource } from '../service/use-resource.ts';

/** The stages in which a change may wait for staff. The timeline does not say if an ended one needs follow-up. */
const MAY_WAIT: Stage[] = ['awaiting_approval', 'with_staff', 'done', 'rejected'];

/** The changes in a timeline that wait for staff. */
export function useWaitingChanges(items: TimelineItem[]): Resource<ChangeEntry[]> {
  const { call } = useDesk();
  const latestSteps = new Map(
    items.filter((item) => item.type === 'action').map((step) => [step.actionId, step]),
  );
  const steps = [...latestSteps.values()].filter(
    ({ stage, step }) => MAY_WAIT.includes(stage) && step !== 'followed_up',
  );
  const wanted = useLatest(steps);

  // One resource throughout, so that a step of one change does not close a dialog about another.
  const changes = useResource<ChangeEntry[]>([], {
    async read() {
      const reads = wanted.current.map(({ actionId }) =>
        call('GET /changes/:id', { params: { id: actionId } }),
      );
      return (await Promise.all(reads)).filter(waitsForStaff);
    },
  });

  useEffect(() => void changes.reload(), [steps.map(({ id }) => id).join()]);
  return changes;
}
