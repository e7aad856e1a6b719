import { useRef, useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import type { Article } from '../../../server/protocol/articles.ts';
import { Link } from '../browser/router.tsx';
import { counted } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/marks.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';

type Preview = ReplyOf<'POST /articles/:file/preview'>;

/** A chosen file, and the name that it is published under. */
type Chosen = { name: string; file: File } & (
  | { state: 'read'; preview: Preview }
  | { state: 'published' }
  | { state: 'refused'; cause: string }
);

const REPLACES: Record<Article['origin'], string> = {
  uploaded: 'It replaces the earlier upload of this name.',
  added: 'It replaces the article of this name that was written here, which cannot be restored.',
  edited: 'It replaces the article of this name. The edits made here are lost.',
  folder: "It hides the knowledge folder's file of this name, until the upload is removed.",
  withdrawn: 'It takes the place of the withdrawn article of this name, which stays withdrawn.',
  site: "It hides the site's page of this name, until the upload is removed.",
};

const extensionOf = (name: string) => name.slice(name.lastIndexOf('.')).toLowerCase();

/** `replacing` names the article that one file is to replace, whatever that file is called. */
export function Upload({ replacing, onChanged }: { replacing: string | null; onChanged(): Promise<void> }) {
  const { call } = useDesk();
  const { run, isBusy } = useCommand();
  const picker = useRef<HTMLInputElement>(null);
  const [chosen, setChosen] = useState<Chosen[]>([]);
  const ready = chosen.filter((one) => one.state === 'read');

  const drop = (name: string) => setChosen((all) => all.filter((one) => one.name !== name));
  const show = (next: Chosen) =>
    setChosen((all) =>
      all.some(({ name }) => name === next.name)
        ? all.map((one) => (one.name === next.name ? next : one))
        : [...all, next],
    );
  const refuse = (name: string, file: File) => (error: unknown) =>
    show({ name, file, state: 'refused', cause: Refusal.from(error).message });

  async function read(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    // Or the same file could not be chosen again once it is mended.
    input.value = '';
    for (const file of files) {
      const name = replacing ?? file.name;
      if (extensionOf(name) !== extensionOf(file.name)) {
        show({
          name,
          file,
          state: 'refused',
          cause: `Choose a ${extensionOf(name)} file, or upload ${file.name} as a new article.`,
        });
        continue;
      }
      await call('POST /articles/:file/preview', { params: { file: name }, file }).then(
        (preview) => show({ name, file, state: 'read', preview }),
        refuse(name, file),
      );
    }
  }

  async function publish(): Promise<void> {
    for (const { name, file, preview } of ready) {
      const query = { version: preview.version ?? '' };
      await call('PUT /articles/:file/upload', { params: { file: name }, query, file }).then(
        () => show({ name, file, state: 'published' }),
        refuse(name, file),
      );
    }
    await onChanged();
  }

  return (
    <Page
      title={replacing ? `Replace ${replacing}` : 'Upload files'}
      about="You see what was found in each file before the bot uses it."
      actions={
        <div class="actions">
          <Button icon="clip" isBusy={isBusy} onClick={() => !isBusy && picker.current?.click()}>
            {isBusy ? 'Reading…' : replacing ? 'Choose a file' : 'Choose files'}
          </Button>
          {ready.length > 0 && (
            <Button kind="primary" isBusy={isBusy} onClick={() => run(publish)}>
              Publish {counted(ready.length, 'file')}
            </Button>
          )}
        </div>
      }
    >
      <input
        ref={picker}
        type="file"
        multiple={!replacing}
        hidden
        onChange={({ currentTarget }) => run(() => read(currentTarget))}
      />
      {chosen.map((one) => (
        <ChosenFile key={one.name} chosen={one} onDrop={() => drop(one.name)} />
      ))}
      {chosen.length === 0 && (
        <Empty icon="clip" title="No files chosen">
          Word, PDF, Markdown, text, HTML, a sheet of questions and answers, or an export from Zendesk,
          Intercom or Shopify.
        </Empty>
      )}
    </Page>
  );
}

function ChosenFile({ chosen, onDrop }: { chosen: Chosen; onDrop(): void }) {
  const { name } = chosen;
  if (chosen.state === 'refused')
    return (
      <Callout tone="bad">
        <b>{name} is left out.</b> {chosen.cause}
      </Callout>
    );
  if (chosen.state === 'published') {
    return (
      <Callout tone="good" icon="check">
        Published <Link href={paths.article(name)}>{name}</Link>. The bot uses it from now on.
      </Callout>
    );
  }

  const { title, passages, excerpts, leftOut, guess, replaces } = chosen.preview;
  return (
    <Card
      title={title}
      about={`${name} · ${counted(passages, 'passage')} · Not published yet`}
      actions={<Button icon="close" label={`Do not publish ${name}`} onClick={onDrop} />}
    >
      {replaces && <Callout tone="info">{REPLACES[replaces]}</Callout>}
      {leftOut && <Callout>Left out: {leftOut}.</Callout>}
      {guess && <Callout>This file {guess}.</Callout>}
      <details class="disclosure">
        <summary>
          {passages > excerpts.length ? `The first ${excerpts.length} passages` : 'What was found'}
        </summary>
        <ul class="records found">
          {excerpts.map((excerpt) => (
            <li>
              <span class="grows" dir="auto">
                <b>{excerpt.title}</b>
                <small>{excerpt.text}</small>
              </span>
            </li>
          ))}
        </ul>
      </details>
    </Card>
  );
}
