import { useState } from 'preact/hooks';
import type { Filter, SavedView } from '../../../server/protocol/inbox.ts';
import { MAX_VIEW_NAME_LENGTH } from '../../../server/protocol/triage-limits.ts';
import { useDesk } from '../service/desk.ts';
import { Field, Switch } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';

interface ViewDialogProps {
  filter: Filter;
  /** The view that is being changed; absent for a new one. */
  view?: SavedView;
  onSaved(): Promise<void>;
  onClose(): void;
}

/** Saves a filter as a view, or renames, shares or deletes one. */
export function ViewDialog({ filter, view, onSaved, onClose }: ViewDialogProps) {
  const { call } = useDesk();
  const [isShared, setShared] = useState(view?.isShared ?? false);
  const [isDeleting, setDeleting] = useState(false);

  async function save(field: (name: string) => string): Promise<void> {
    const body = { name: field('name'), isShared, filter };
    await (view ? call('PUT /views/:id', { params: { id: view.id }, body }) : call('POST /views', { body }));
    await onSaved();
  }

  if (view && isDeleting) {
    const remove = () => call('DELETE /views/:id', { params: { id: view.id } }).then(onSaved);
    return (
      <FormDialog
        key="delete"
        title="Delete this view?"
        action="Delete"
        kind="danger"
        onSubmit={remove}
        onClose={onClose}
      >
        <p>
          <bdi>{view.name}</bdi> goes{view.isShared && ' for the whole team'}. No conversation changes.
        </p>
      </FormDialog>
    );
  }

  return (
    <FormDialog
      title={view ? 'Edit the view' : 'Save as a view'}
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <Field label="Name">
        <input name="name" dir="auto" maxLength={MAX_VIEW_NAME_LENGTH} defaultValue={view?.name} required />
      </Field>
      <Switch label="Share with the team" isOn={isShared} onChange={setShared} />
      {view && (
        <p>
          <button type="button" class="link" onClick={() => setDeleting(true)}>
            Delete this view
          </button>
        </p>
      )}
    </FormDialog>
  );
}
