import { useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import type { Bulk } from '../../../server/protocol/inbox.ts';
import type { Priority } from '../../../server/protocol/triage.ts';
import { isColleagues } from '../format/names.ts';
import { counted } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { useRoster } from '../service/use-roster.ts';
import { PRESENCE_NAMES, presenceOf } from '../team/presence.ts';
import { Field, Segments } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';
import { Loaded } from '../ui/states.tsx';
import { TagInput } from './tag-input.tsx';
import { PRIORITY_OPTIONS } from './triage.tsx';

interface BulkDialogProps {
  /** The rows as they were when they were ticked, so that a later message does not count as seen. */
  rows: Entry[];
  onSubmit(bulk: Bulk): Promise<void>;
  onClose(): void;
}

const QUEUE = 'queue';

const idsOf = (rows: Entry[]) => rows.map(({ id }) => ({ id }));
const howMany = (rows: Entry[]) => counted(rows.length, 'conversation');

function Resolve({ rows, onSubmit, onClose }: BulkDialogProps) {
  const { me } = useDesk();
  const colleagues = rows.filter((row) => isColleagues(row, me));
  const conversations = rows.map(({ id, revision }) => ({ id, upTo: revision }));

  return (
    <FormDialog
      title={`Resolve ${howMany(rows)}?`}
      action="Resolve"
      onSubmit={() => onSubmit({ action: 'resolve', conversations })}
      onClose={onClose}
    >
      <p>
        {rows.some(({ channel }) => channel === 'widget') && 'Customers in the chat are asked for a rating. '}
        No email is sent. A conversation stays open if its customer has written since you selected it.
      </p>
      {colleagues.length > 0 && <Callout>Colleagues have {colleagues.length} of them.</Callout>}
    </FormDialog>
  );
}

function Assign({ rows, onSubmit, onClose }: BulkDialogProps) {
  const roster = useRoster();
  const assign = (to: string) =>
    onSubmit({ action: 'assign', conversations: idsOf(rows), staffId: to === QUEUE ? null : to });

  return (
    <FormDialog
      title={`Assign ${howMany(rows)}`}
      action="Assign"
      onSubmit={(field) => assign(field('to'))}
      onClose={onClose}
    >
      <Field label="To">
        <select name="to" required>
          <option value="">Choose…</option>
          {roster.data?.staff.map((colleague) => (
            <option key={colleague.id} value={colleague.id}>
              {colleague.name} · {PRESENCE_NAMES[presenceOf(colleague)]}
            </option>
          ))}
          <option value={QUEUE}>The queue</option>
        </select>
      </Field>
      {roster.error && (
        <Loaded resource={roster} what="the team">
          {() => null}
        </Loaded>
      )}
    </FormDialog>
  );
}

const TAG_MODES = [
  { value: true, name: 'Add a tag' },
  { value: false, name: 'Remove a tag' },
];

function Tag({ rows, onSubmit, onClose }: BulkDialogProps) {
  const [isAdding, setAdding] = useState(true);
  const change = (tag: string) =>
    onSubmit({
      action: 'tag',
      conversations: idsOf(rows),
      tags: isAdding ? { add: [tag], remove: [] } : { add: [], remove: [tag] },
    });

  return (
    <FormDialog
      title={`Tag ${howMany(rows)}`}
      action={isAdding ? 'Add' : 'Remove'}
      onSubmit={(field) => change(field('tag'))}
      onClose={onClose}
    >
      <Segments label="Change" options={TAG_MODES} chosen={isAdding} onChoose={setAdding} />
      <Field label="Tag">
        <TagInput required />
      </Field>
    </FormDialog>
  );
}

function Prioritise({ rows, onSubmit, onClose }: BulkDialogProps) {
  const [priority, setPriority] = useState<Priority>('normal');

  return (
    <FormDialog
      title={`Set the priority of ${howMany(rows)}`}
      action="Set"
      onSubmit={() => onSubmit({ action: 'prioritise', conversations: idsOf(rows), priority })}
      onClose={onClose}
    >
      <Segments label="Priority" options={PRIORITY_OPTIONS} chosen={priority} onChoose={setPriority} />
    </FormDialog>
  );
}

/** Each bulk action's button, its dialog, and the word for what it has done. A resolve is told by its Undo. */
export const BULK_ACTIONS = [
  { name: 'Resolve', Ask: Resolve },
  { name: 'Assign', Ask: Assign, done: 'Assigned' },
  { name: 'Tag', Ask: Tag, done: 'Changed the tags of' },
  { name: 'Priority', Ask: Prioritise, done: 'Set the priority of' },
];
