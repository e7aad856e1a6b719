import type { Entry } from '../../../server/protocol/desk.ts';
import { Badge } from '../ui/marks.tsx';

/** The marks that stay on a conversation's row after an alert, until their cause has gone. */
export function TroubleBadges({ entry }: { entry: Entry }) {
  return (
    <>
      {entry.needsApproval && (
        <Badge tone="wary" icon="box">
          Change to decide
        </Badge>
      )}
      {entry.refusedEmail && (
        <Badge tone="bad" icon="mail">
          Email not delivered
        </Badge>
      )}
    </>
  );
}
