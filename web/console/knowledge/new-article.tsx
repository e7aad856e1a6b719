import { navigate } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useUnsent } from '../service/use-unsent.ts';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Page } from '../ui/page.tsx';
import { TextField } from './article-editor.tsx';

const MAX_NAME_LENGTH = 60;

/** A file name from an article's first line: `# Do you gift wrap?` gives `do-you-gift-wrap.md`. */
function fileNameFor(text: string): string {
  const [firstLine = ''] = text.trim().split('\n');
  const words = firstLine
    .slice(0, MAX_NAME_LENGTH)
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words ? `${words.join('-')}.md` : '';
}

export function NewArticle({ question, onAdded }: { question: string; onAdded(): Promise<void> }) {
  const { call, notify } = useDesk();
  const blank = { text: `# ${question}${question && '\n\n'}`, chosenFile: null as string | null };
  const [{ text, chosenFile }, update] = useUnsent(['new-article', question], blank);
  const file = chosenFile ?? fileNameFor(text);

  async function add(): Promise<void> {
    const added = await call('PUT /articles/:file', {
      params: { file: file.trim() },
      body: { text, version: null },
    });
    navigate(paths.article(added.file));
    update(() => blank);
    notify('Added. The bot uses it from now on.');
    await onAdded();
  }

  return (
    <Page title="New article" about="Write in Markdown. The first heading is the title.">
      <Form action="Add article" onSubmit={add}>
        <TextField text={text} onText={(next) => update((before) => ({ ...before, text: next }))} />
        <Field label="File name">
          <input
            value={file}
            placeholder="gift-wrapping.md"
            onInput={({ currentTarget: { value } }) => update((before) => ({ ...before, chosenFile: value }))}
            required
          />
        </Field>
      </Form>
    </Page>
  );
}
