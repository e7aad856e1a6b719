import { useState } from 'preact/hooks';
import type { SavedReply } from '../../../server/protocol/desk.ts';
import { PLACEHOLDERS } from '../../../server/protocol/placeholders.ts';
import { useDesk } from '../service/desk.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Badge } from '../ui/marks.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import { effectsOf } from './effects.ts';

type Task = { kind: 'write'; reply?: SavedReply } | { kind: 'delete'; reply: SavedReply };

export function SavedReplies() {
  const { call } = useDesk();
  const saved = useQuery('GET /saved-replies');
  const [task, setTask] = useState<Task>();
  const close = () => setTask(undefined);

  async function save(field: (name: string) => string): Promise<void> {
    const body = {
      title: field('title'),
      text: field('text'),
      tags: field('tags')
        .split(/[,，、]/)
        .filter((tag) => tag.trim()),
      resolves: field('then') === 'resolve',
    };
    if (task?.reply) await call('PUT /saved-replies/:id', { params: { id: task.reply.id }, body });
    else await call('POST /saved-replies', { body });
    await saved.reload();
  }

  const remove = ({ id }: SavedReply) =>
    call('DELETE /saved-replies/:id', { params: { id } }).then(saved.reload);

  return (
    <Page
      title="Saved replies"
      about="Shared by the whole team. Type / in a conversation to use one."
      actions={
        <Button kind="primary" icon="plus" onClick={() => setTask({ kind: 'write' })}>
          New saved reply
        </Button>
      }
    >
      <Loaded resource={saved} what="the saved replies">
        {({ savedReplies }) => (
          <div class="card">
            {savedReplies.length === 0 && (
              <Empty icon="bolt" title="No saved replies yet">
                Save what you write often, such as a greeting or how to send something back.
              </Empty>
            )}
            <ul class="records">
              {savedReplies.map((reply) => (
                <li key={reply.id}>
                  <div class="grows">
                    <b>{reply.title}</b> {effectsOf(reply) && <Badge>{effectsOf(reply)}</Badge>}
                    <div class="muted">
                      <WrittenText text={reply.text} />
                    </div>
                  </div>
                  <div class="actions">
                    <Button
                      icon="pencil"
                      label={`Edit ${reply.title}`}
                      onClick={() => setTask({ kind: 'write', reply })}
                    />
                    <Button
                      icon="trash"
                      label={`Delete ${reply.title}`}
                      onClick={() => setTask({ kind: 'delete', reply })}
                    />
                  </div>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Loaded>

      {task?.kind === 'write' && (
        <FormDialog
          title={task.reply ? 'Edit saved reply' : 'New saved reply'}
          action="Save"
          onSubmit={save}
          onClose={close}
        >
          <Field label="Title" hint="You find it by typing / and a word of this.">
            <input name="title" defaultValue={task.reply?.title} autocomplete="off" required />
          </Field>
          <Field label="Text">
            <textarea name="text" rows={6} dir="auto" defaultValue={task.reply?.text} required />
          </Field>
          <details class="placeholders">
            <summary>
              Placeholders, such as {'{customer}'} and {'{order.status}'}
            </summary>
            <p>{PLACEHOLDERS.map((name) => `{${name}}`).join(' ')}</p>
            <p class="muted">
              {'In {customer|there}, the words after the bar stand in for a missing value.'}
            </p>
          </details>
          <Field label="Tags" hint="Added when it is sent. Separate them with commas.">
            <input name="tags" defaultValue={task.reply?.tags.join(', ')} autocomplete="off" />
          </Field>
          <Field label="After sending">
            <select name="then">
              <option value="keep">Leave the conversation open</option>
              <option value="resolve" selected={task.reply?.resolves}>
                Resolve the conversation
              </option>
            </select>
          </Field>
        </FormDialog>
      )}
      {task?.kind === 'delete' && (
        <FormDialog
          title={`Delete “${task.reply.title}”?`}
          action="Delete"
          kind="danger"
          onSubmit={() => remove(task.reply)}
          onClose={close}
        >
          <p>It is deleted for the whole team.</p>
        </FormDialog>
      )}
    </Page>
  );
}
