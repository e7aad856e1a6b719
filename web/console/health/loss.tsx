import { useState } from 'preact/hooks';
import type { Status } from '../../../server/protocol/status.ts';
import { counted, whole } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';

interface LossProps {
  loss: NonNullable<Status['loss']>;
  onAccepted(): Promise<void>;
}

/** Shown while the order store answers, but lacks too many of the backup's orders to be believed. */
export function LossCard({
  loss: { lacking, held, isEmpty, isEstimate, isAccepted },
  onAccepted,
}: LossProps) {
  const { call, isAdmin } = useDesk();
  const [isAsking, setAsking] = useState(false);
  const about = isEstimate ? 'about ' : '';

  return (
    <Card
      title="The order store has lost orders"
      about="Customers get their orders from the backup, and their changes wait."
      actions={isAdmin && !isAccepted && <Button onClick={() => setAsking(true)}>Accept the loss</Button>}
    >
      <Callout tone="bad">
        <b>
          {isEmpty
            ? `It is empty, though the backup holds ${counted(held, 'order')}.`
            : `It lacks ${about}${whole(lacking)} of the ${counted(held, 'order')} that the backup holds.`}
        </b>
        <p>
          {isAccepted
            ? 'The loss is accepted. Holdline is copying the store as it is, and then answers from it again.'
            : 'Restore them, or check which database the settings name, and Holdline goes back to it by itself. If they were deleted on purpose, an admin can accept the loss.'}
        </p>
      </Callout>
      {isAsking && (
        <FormDialog
          title="Accept the loss?"
          action="Accept the loss"
          kind="danger"
          onSubmit={() => call('POST /loss/accept').finally(onAccepted)}
          onClose={() => setAsking(false)}
        >
          <p>
            The backup drops {about}
            {counted(lacking, 'order')} for good, and it may be their only copy. Customers who ask for them
            are told that they cannot be found, and changes that wait for them go to staff.
          </p>
        </FormDialog>
      )}
    </Card>
  );
}
