import type { ReplyOf } from '../../../server/protocol/api.ts';
import { type Difference, differencesOf } from '../../../server/protocol/translation-check.ts';
import { navigate } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useQuery } from '../service/use-resource.ts';
import { useUnsent } from '../service/use-unsent.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import type { Edit } from './article-editor.tsx';
import { languageName } from './language-name.ts';

const KINDS = { figure: 'Figures', link: 'Links', code: 'Codes' };

interface TranslateProps {
  file: string;
  language: string | null;
  onChanged(): Promise<void>;
}

export function Translate({ file, language, onChanged }: TranslateProps) {
  const opened = useQuery('GET /articles/:file/translations', { params: { file } });

  return (
    <Page title="Translate" about={`${file} · Customers see nothing until you publish.`}>
      <Loaded resource={opened} what="the article">
        {(article) => (
          <>
            <Field label="Language">
              <select
                value={language ?? ''}
                onChange={({ currentTarget }) => navigate(paths.translate(file, currentTarget.value))}
              >
                <option value="" disabled>
                  Choose a language
                </option>
                {article.languages.map(({ tag, text }) => (
                  <option key={tag} value={tag}>
                    {languageName(tag)}
                    {text !== null && ' (published)'}
                  </option>
                ))}
              </select>
            </Field>
            {language && (
              <Translation
                key={language}
                file={file}
                language={language}
                article={article}
                onChanged={onChanged}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface TranslationProps extends TranslateProps {
  language: string;
  article: ReplyOf<'GET /articles/:file/translations'>;
}

function Translation({
  file,
  language,
  article: { original, version, languages },
  onChanged,
}: TranslationProps) {
  const { call, notify, hasModel } = useDesk();
  const { run, isBusy } = useCommand();
  const [draft, setDraft] = useUnsent<Edit | null>(['translation', file, language], null);
  const text = draft?.text ?? languages.find(({ tag }) => tag === language)?.text ?? '';
  const differences = text.trim() ? differencesOf(original, text) : [];
  const params = { file, language };

  async function askModel(): Promise<void> {
    const made = await call('POST /articles/:file/translations/:language', { params });
    setDraft(() => ({ text: made.text, version: made.version }));
  }

  async function publish(): Promise<void> {
    // The version is that of the original on screen, which is the one that the admin has compared.
    const published = await call('PUT /articles/:file/translations/:language', {
      params,
      body: { text, version },
    });
    navigate(paths.article(published.file));
    setDraft(() => null);
    notify('Published. The bot uses it from now on.');
    await onChanged();
  }

  return (
    <Form action={differences.length > 0 ? 'Publish with these differences' : 'Publish'} onSubmit={publish}>
      {hasModel ? (
        <div class="actions">
          <Button icon="spark" isBusy={isBusy} onClick={() => run(askModel)}>
            {isBusy
              ? 'Translating…'
              : text
                ? "Replace with the model's translation"
                : 'Translate with the model'}
          </Button>
        </div>
      ) : (
        <Callout tone="neutral">
          No model is set up, so nothing can be translated for you. You can write a translation yourself.
        </Callout>
      )}
      {draft && draft.version !== version && (
        <Callout>The original has changed since this draft was begun.</Callout>
      )}
      <div class="versions beside">
        <Field label="Original">
          <textarea class="source-text" dir="auto" value={original} readOnly />
        </Field>
        <Field label="Translation">
          <textarea
            class="source-text"
            dir="auto"
            lang={language}
            value={text}
            onInput={({ currentTarget: { value } }) =>
              setDraft(() => ({ text: value, version: draft?.version ?? version }))
            }
            required
          />
        </Field>
      </div>
      <div role="status">
        {differences.length > 0 && (
          <Callout>
            {differences.map((difference) => (
              <p key={difference.kind}>{inWords(difference)}</p>
            ))}
          </Callout>
        )}
      </div>
    </Form>
  );
}

function inWords({ kind, missing, added }: Difference): string {
  if (kind === 'headings')
    return "The number of headings differs, so the bot cannot match its passages with the original's.";
  const only = (items: string[], where: string) =>
    items.length > 0 ? ` Only in the ${where}: ${items.join(', ')}.` : '';
  return `${KINDS[kind]} differ.${only(missing, 'original')}${only(added, 'translation')}`;
}
