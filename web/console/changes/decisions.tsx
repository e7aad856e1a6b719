import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChangeEntry } from '../../../server/protocol/changes.ts';
import { useLatest } from '../browser/use-latest.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { SummaryFacts } from './summary.tsx';
import { describeStep, titleOf } from './wording.ts';

const MAX_REASON_LENGTH = 500;

const DECISIONS = {
  approve: {
    name: 'Approve',
    effect: "Holdline makes the change, if the shop's rules still allow it, and tells the customer.",
  },
  complete: {
    name: 'Mark as done',
    effect: 'See that the change is made in your own system first. The customer is told that it is done.',
  },
  reject: { name: 'Reject', effect: 'Holdline changes nothing, and the customer is told.' },
  close: {
    name: 'Mark as dealt with',
    effect:
      'It leaves the To do list. The customer is not told. The assistant calls a refund owed until the order records it.',
  },
};

type Decision = keyof typeof DECISIONS;

function decisionsOn({ stage, needsFollowUp, staff }: ChangeEntry, myId: string): Decision[] {
  if (stage === 'awaiting_approval') return staff?.by.id === myId ? ['reject'] : ['approve', 'reject'];
  if (stage === 'with_staff') return ['complete', 'reject'];
  return needsFollowUp ? ['close'] : [];
}

interface DecisionsProps {
  entry: ChangeEntry;
  onDecided(): void;
}

/** Staff's buttons for a change. Each asks first: none can be undone, and a live list can shift under the pointer. */
export function Decisions({ entry, onDecided }: DecisionsProps) {
  const { call, notify, me } = useDesk();
  const [asked, setAsked] = useState<Decision>();
  const isSent = useRef(false);
  const isAsking = useLatest(asked !== undefined);

  // A colleague's decision takes these buttons away, and an open dialog with them.
  useEffect(() => () => void (isAsking.current && !isSent.current && sayWhoWasFirst()), []);

  async function sayWhoWasFirst(): Promise<void> {
    const now = await call('GET /changes/:id', { params: { id: entry.id } }).catch(() => undefined);
    const first = now?.trail.find(({ at }) => at > entry.updatedAt);
    if (first) notify(`${titleOf(entry)}: ${describeStep(first)[1]}, before you decided.`, 'bad');
  }

  const decisions = decisionsOn(entry, me.id);
  if (decisions.length === 0) return null;

  async function decide(decision: Decision, reason: string): Promise<void> {
    const params = { id: entry.id };
    isSent.current = true;
    try {
      await (decision === 'reject'
        ? call('POST /changes/:id/reject', { params, body: { reason: reason || undefined } })
        : call(`POST /changes/:id/${decision}`, { params }));
    } catch (error) {
      isSent.current = error instanceof Refusal && error.code === 'conflict';
      if (!isSent.current) throw error;
      // A colleague was first, so the dialog is about to go, and a message in it would too.
      notify(Refusal.from(error).message, 'bad');
    }
    onDecided();
  }

  return (
    <div class="actions">
      {decisions.map((decision) => (
        <Button
          key={decision}
          kind={decision === 'approve' || decision === 'complete' ? 'primary' : 'plain'}
          onClick={() => setAsked(decision)}
        >
          {DECISIONS[decision].name}
        </Button>
      ))}
      {asked && (
        <FormDialog
          title={titleOf(entry)}
          action={DECISIONS[asked].name}
          kind={asked === 'reject' ? 'danger' : 'primary'}
          dismissal="Back"
          onSubmit={(field) => decide(asked, field('reason').trim())}
          onClose={() => setAsked(undefined)}
        >
          <SummaryFacts summary={entry.summary} />
          <p class="muted">{DECISIONS[asked].effect}</p>
          {asked === 'reject' && (
            <Field label="Reason (optional)" hint="The customer reads this.">
              <input name="reason" maxLength={MAX_REASON_LENGTH} autocomplete="off" />
            </Field>
          )}
        </FormDialog>
      )}
    </div>
  );
}
