import { useRef, useState } from 'preact/hooks';
import type { Habits, NotationQuestion } from '../../../server/protocol/analysis.ts';
import { fileSize } from '../format/numbers.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Callout, type Tone } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { NotationDialog } from './notation-dialog.tsx';

interface Receipt {
  tone: Tone;
  lines: string[];
}

/** A file that waits for answers. It gets none if the dialog is closed. */
interface Asking {
  name: string;
  questions: NotationQuestion[];
  answer(habits?: Habits): void;
}

export function Uploads() {
  const { call } = useDesk();
  const listed = useQuery('GET /uploads');
  const { run, isBusy } = useCommand();
  const picker = useRef<HTMLInputElement>(null);
  const [receipts, setReceipts] = useState<Receipt[]>([]);
  const [deleting, setDeleting] = useState<string>();
  const [asking, setAsking] = useState<Asking>();

  const ask = (name: string, questions: NotationQuestion[]) =>
    new Promise<Habits | undefined>((answer) => setAsking({ name, questions, answer }));

  const send = (file: File, query: Habits = {}): Promise<Receipt> =>
    call('PUT /uploads/:name', { params: { name: file.name }, query, file }).then(
      ({ notes, hasWarnings, hasReplaced }) => {
        const done = `${hasReplaced ? 'Replaced' : 'Added'} ${file.name}.`;
        return hasWarnings
          ? { tone: 'wary', lines: [`${done} Check how it was read.`, ...notes] }
          : { tone: 'good', lines: [done, ...notes] };
      },
      async (error) => {
        const { message, questions } = Refusal.from(error);
        const habits = questions && (await ask(file.name, questions));
        if (habits) return send(file, { ...query, ...habits });

        const cause = questions ? 'Add it again to say how it is written.' : message;
        return { tone: 'bad', lines: [`${file.name} was not added.`, cause] };
      },
    );

  async function add(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    // Or the same file could not be chosen again once it is mended.
    input.value = '';
    setReceipts([]);
    for (const file of files) {
      const receipt = await send(file);
      setReceipts((earlier) => [...earlier, receipt]);
      await listed.reload();
    }
  }

  async function remove(name: string): Promise<void> {
    await call('DELETE /uploads/:name', { params: { name } });
    setReceipts([]);
    await listed.reload();
  }

  return (
    <Card
      title="Files"
      about="XLSX, CSV, PDF, Markdown or text. The model sees what it looks up in them."
      actions={
        <Button icon="plus" isBusy={isBusy} onClick={() => !isBusy && picker.current?.click()}>
          {isBusy ? 'Reading…' : 'Add files'}
        </Button>
      }
    >
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => run(() => add(currentTarget))}
      />
      {receipts.map(({ tone, lines: [title, ...rest] }) => (
        <Callout tone={tone} icon={tone === 'good' ? 'check' : 'alert'}>
          <b>{title}</b>
          {rest.map((line) => (
            <p>{line}</p>
          ))}
        </Callout>
      ))}
      <Loaded resource={listed} what="the files">
        {({ uploads }) => (
          <ul class="records">
            {uploads.length === 0 && <li class="muted">No files yet. Orders and statistics need none.</li>}
            {uploads.map(({ name, bytes }) => (
              <li key={name}>
                <span class="grows">{name}</span>
                <small>{fileSize(bytes)}</small>
                <Button icon="trash" label={`Delete ${name}`} onClick={() => setDeleting(name)} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>

      {asking && (
        <NotationDialog
          name={asking.name}
          questions={asking.questions}
          onAnswer={async (habits) => asking.answer(habits)}
          onClose={() => {
            asking.answer();
            setAsking(undefined);
          }}
        />
      )}
      {deleting && (
        <FormDialog
          title={`Delete “${deleting}”?`}
          action="Delete"
          kind="danger"
          onSubmit={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <p>It is deleted for every admin.</p>
        </FormDialog>
      )}
    </Card>
  );
}
