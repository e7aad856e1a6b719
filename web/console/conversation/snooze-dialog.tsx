import { useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { holderName, isColleagues } from '../format/names.ts';
import { dateAndTime } from '../format/time.ts';
import { useDesk } from '../service/desk.ts';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';
import { snoozeTimes } from './snooze-times.ts';

const PICKED = 'picked';

interface SnoozeDialogProps {
  entry: Entry;
  onSnooze(until: string): Promise<unknown>;
  onClose(): void;
}

export function SnoozeDialog({ entry, onSnooze, onClose }: SnoozeDialogProps) {
  const { me } = useDesk();
  const [times] = useState(() => snoozeTimes(new Date()));
  const [isPicking, setPicking] = useState(false);

  // `Date` reads a field's time, which names no zone, in the browser's.
  const snooze = (field: (name: string) => string) =>
    onSnooze(new Date(isPicking ? field('at') : Number(field('until'))).toISOString());

  return (
    <FormDialog title="Snooze until" action="Snooze" onSubmit={snooze} onClose={onClose}>
      <fieldset
        class="recipients"
        aria-label="Time"
        onChange={({ target }) => setPicking((target as HTMLInputElement).value === PICKED)}
      >
        {times.map(({ name, atMs }) => (
          <label key={name} class="identity">
            <div>
              <b>{name}</b>
              <small>{dateAndTime(atMs)}</small>
            </div>
            <input type="radio" name="until" value={atMs} required />
          </label>
        ))}
        <label class="identity">
          <div>
            <b>Another time</b>
          </div>
          <input type="radio" name="until" value={PICKED} required />
        </label>
      </fieldset>
      {isPicking && (
        <Field label="Day and time" hint={`In ${Intl.DateTimeFormat().resolvedOptions().timeZone}`}>
          <input type="datetime-local" name="at" max="9999-12-31T23:59" required />
        </Field>
      )}
      <Callout tone={entry.waitingSince ? 'wary' : 'neutral'} icon="moon">
        {entry.waitingSince && 'A reply is still owed. '}
        The conversation comes back to {isColleagues(entry, me) ? holderName(entry) : 'you'} then, or when the
        customer writes.
      </Callout>
    </FormDialog>
  );
}
