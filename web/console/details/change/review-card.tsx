import type { Preview } from '../../../../server/protocol/staff-changes.ts';
import { SummaryFacts } from '../../changes/summary.tsx';
import { titleOf } from '../../changes/wording.ts';
import { useDesk } from '../../service/desk.ts';
import { Button } from '../../ui/button.tsx';
import { Field } from '../../ui/fields.tsx';
import { Form } from '../../ui/form.tsx';
import { Callout } from '../../ui/marks.tsx';

const MAX_REASON_LENGTH = 500;

interface ReviewCardProps {
  preview: Preview;
  onConfirm(overrideReason: string | undefined): Promise<void>;
  onBack(): void;
}

function whoIsTold({ told, email }: Preview): string {
  if (told === 'conversation') return 'The customer is told in this conversation.';
  if (told === 'email') return `Once it is done, the order's own address is told: ${email}.`;
  return `The customer is not told, as ${email ? 'email is not set up' : 'the order has no email address'}.`;
}

/** A change as it would be made, with whatever staff should know before they confirm it. */
export function ReviewCard({ preview, onConfirm, onBack }: ReviewCardProps) {
  const { isAdmin } = useDesk();
  const { summary, forbiddenBy, needsApproval, isAskerUnverified, source } = preview;
  const isForbidden = forbiddenBy.length > 0;

  const card = (
    <>
      <div class="card change">
        <h3 dir="auto">{titleOf(preview)}</h3>
        <SummaryFacts summary={summary} />
      </div>
      {isAskerUnverified && (
        <Callout icon="question">
          <b>The person asking is not verified</b>
          <p>Nothing proves that they are this order's customer. Check before you confirm.</p>
        </Callout>
      )}
      {source.backup && (
        <Callout icon="clock">
          This is from the backup. The change waits for the order system, and is checked again there.
        </Callout>
      )}
      {isForbidden && (
        <Callout tone="bad" icon="lock">
          <b>The shop's rules forbid this</b>
          {forbiddenBy.map(({ rule, text }) => (
            <p key={rule}>
              {text} <code>{rule}</code>
            </p>
          ))}
          {!isAdmin && <p>Only an admin can override that.</p>}
        </Callout>
      )}
    </>
  );

  if (isForbidden && !isAdmin) {
    return (
      <>
        {card}
        <footer>
          <Button onClick={onBack}>Back</Button>
        </footer>
      </>
    );
  }

  const usualAction = needsApproval && !isAdmin ? 'Ask for approval' : 'Confirm';
  return (
    <Form
      action={isForbidden ? 'Override and confirm' : usualAction}
      kind={isForbidden ? 'danger' : 'primary'}
      dismissal="Back"
      onCancel={onBack}
      onSubmit={(field) => onConfirm(field('override').trim() || undefined)}
    >
      {card}
      {needsApproval && (
        <Callout icon="person">
          The limit <code>changes.approvalAbove</code> applies, so a colleague has to approve it
          {isAdmin ? ', unless you override that.' : '.'}
        </Callout>
      )}
      {isAdmin && (isForbidden || needsApproval) && (
        <Field
          label={isForbidden ? 'Reason for overriding' : 'Reason for overriding (optional)'}
          hint="Kept in the audit trail. The customer does not see it."
        >
          <input
            name="override"
            required={isForbidden}
            pattern=".*\S.*"
            maxLength={MAX_REASON_LENGTH}
            autocomplete="off"
          />
        </Field>
      )}
      <p class="muted">{whoIsTold(preview)} Holdline moves no money.</p>
    </Form>
  );
}
