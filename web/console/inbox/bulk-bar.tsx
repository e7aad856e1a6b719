import { useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import type { Bulk } from '../../../server/protocol/inbox.ts';
import { customerName } from '../format/names.ts';
import { counted } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/marks.tsx';
import { BULK_ACTIONS } from './bulk-dialog.tsx';
import type { Selection } from './use-selection.ts';

type Asking = (typeof BULK_ACTIONS)[number] & { rows: Entry[] };

/** The actions for the ticked rows. Those that an action was refused for stay ticked, and are named with the reason. */
export function BulkBar({ selection }: { selection: Selection }) {
  const { call, notify } = useDesk();
  const { chosen, isAll, isFull } = selection;
  const [asking, setAsking] = useState<Asking>();
  const [refused, setRefused] = useState<{ row: Entry; reason: string }[]>([]);

  async function submit({ rows, done }: Asking, body: Bulk): Promise<void> {
    const { results } = await call('POST /conversations/bulk', { body });
    const failures = rows.flatMap((row, index) => {
      const reason = results[index]?.error?.message;
      return reason ? { row, reason } : [];
    });

    setRefused(failures);
    if (failures.length > 0)
      selection.choose(
        failures.map(({ row }) => row.id),
        [],
      );
    if (done && failures.length < rows.length)
      notify(`${done} ${counted(rows.length - failures.length, 'conversation')}.`);
  }

  return (
    <section class="bulk-bar" aria-label="Selected conversations">
      <label>
        <input
          type="checkbox"
          aria-label="Select all"
          checked={isAll}
          indeterminate={chosen.length > 0 && !isAll}
          onChange={() => (isAll ? selection.choose([]) : selection.chooseAll())}
        />
        <span aria-live="polite">
          {chosen.length} selected{isFull && ', which is the most at a time'}
        </span>
      </label>
      <div class="actions">
        {BULK_ACTIONS.map((action) => (
          <Button
            key={action.name}
            disabled={chosen.length === 0}
            onClick={() => setAsking({ ...action, rows: selection.asTicked() })}
          >
            {action.name}
          </Button>
        ))}
      </div>
      {refused.length > 0 && (
        <Callout tone="bad">
          <b>{counted(refused.length, 'conversation')} did not change</b>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div class="refusals" tabIndex={0}>
            {refused.map(({ row, reason }) => (
              <p key={row.id}>
                <bdi>{customerName(row)}</bdi>: {reason}
              </p>
            ))}
          </div>
        </Callout>
      )}
      {asking && (
        <asking.Ask
          rows={asking.rows}
          onSubmit={(body) => submit(asking, body)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </section>
  );
}
