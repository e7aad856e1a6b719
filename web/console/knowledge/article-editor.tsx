import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { Field } from '../ui/fields.tsx';
import { Form, FormDialog } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';

/** Unsaved text, and the version that it was made from. */
export interface Edit {
  text: string;
  version: string;
}

export function TextField({ text, onText }: { text: string; onText(text: string): void }) {
  return (
    <Field
      label="Text"
      hint="Give each subject its own heading, in the words that customers use. Unsaved text is kept on this device."
    >
      <textarea
        class="source-text"
        dir="auto"
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
        required
      />
    </Field>
  );
}

interface ArticleEditorProps {
  article: ReplyOf<'GET /articles/:file'>;
  edit: Edit;
  /** Called with each edit, and with null when editing ends. */
  onEdit(edit: Edit | null): void;
  onChanged(): Promise<void>;
}

export function ArticleEditor({ article, edit, onEdit, onChanged }: ArticleEditorProps) {
  const { call, notify } = useDesk();
  const [isDiscarding, setDiscarding] = useState(false);
  const isWithdrawn = article.origin === 'withdrawn';
  const isOvertaken = !isWithdrawn && edit.version !== article.version && edit.text !== article.text;
  const overruling = isWithdrawn ? 'Publish it again' : isOvertaken && 'Replace their version';

  async function save(): Promise<void> {
    // The version is the one on screen: either the one edited, or a newer one that the button names.
    const body = { text: edit.text, version: article.version };
    try {
      await call('PUT /articles/:file', { params: { file: article.file }, body });
    } catch (error) {
      if (Refusal.from(error).code === 'conflict') return onChanged();
      throw error;
    }
    await onChanged();
    onEdit(null);
    notify('Saved. The bot uses it from now on.');
  }

  return (
    <>
      <Form
        action={overruling || 'Save'}
        kind={overruling ? 'danger' : 'primary'}
        onSubmit={save}
        onCancel={() => (edit.text === article.text ? onEdit(null) : setDiscarding(true))}
      >
        {isWithdrawn && (
          <Callout tone="bad">
            <b>Not saved: someone withdrew this article while you were editing.</b> Ask them why before you
            publish it again.
          </Callout>
        )}
        {isOvertaken && (
          <Callout tone="bad">
            <b>Not saved: someone changed this article while you were editing.</b> Copy what you need from
            their version into yours.
          </Callout>
        )}
        <div class="versions">
          <TextField text={edit.text} onText={(text) => onEdit({ ...edit, text })} />
          {isOvertaken && (
            <Field label="Their version">
              <textarea class="source-text" dir="auto" value={article.text} readOnly />
            </Field>
          )}
        </div>
      </Form>
      {isDiscarding && (
        <FormDialog
          title="Discard your changes?"
          action="Discard"
          kind="danger"
          onSubmit={async () => onEdit(null)}
          onClose={() => setDiscarding(false)}
        >
          <p>The article stays as it was last saved.</p>
        </FormDialog>
      )}
    </>
  );
}
