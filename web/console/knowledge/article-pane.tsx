import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import { Link, navigate } from '../browser/router.tsx';
import { counted } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useQuery } from '../service/use-resource.ts';
import { useUnsent } from '../service/use-unsent.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { ArticleBadges } from './article-badges.tsx';
import { ArticleEditor, type Edit } from './article-editor.tsx';
import { ArticleText } from './article-text.tsx';
import { languageName } from './language-name.ts';

type Opened = ReplyOf<'GET /articles/:file'>;

const AFTER_WITHDRAWAL: Partial<Record<Opened['origin'], string>> = {
  folder: "The shop's file stays, and can be restored.",
  edited: "The shop's file stays, and can be restored. The edits made here are lost.",
  site: 'It stays withdrawn when its site is read again, and can be restored.',
  added: 'It was written here, so it cannot be restored.',
  uploaded: 'To have it back, upload it again.',
};

export function ArticlePane({ file, onChanged }: { file: string; onChanged(): Promise<void> }) {
  const { isAdmin } = useDesk();
  const opened = useQuery('GET /articles/:file', { params: { file } });
  const [edit, setEdit] = useUnsent<Edit | null>(['article', file], null);
  const reload = async () => void (await Promise.all([opened.reload(), onChanged()]));

  if (opened.error?.code === 'not_found') {
    return (
      <Empty icon="book" title="There is no such article">
        {edit ? `It was removed while you were editing it. Your text was:\n\n${edit.text}` : file}
      </Empty>
    );
  }

  return (
    <Loaded resource={opened} what="the article">
      {(article) => (
        <Page
          title={article.title}
          about={`${file} · ${counted(article.passages, 'passage')}`}
          actions={
            isAdmin &&
            !edit && (
              <Actions
                article={article}
                onEdit={() => setEdit(() => ({ text: article.text, version: article.version }))}
                onChanged={reload}
              />
            )
          }
        >
          <ArticleBadges article={article} />
          {article.draft && <p>The bot does not use this article: {article.draft}.</p>}
          {article.problem && <Callout>The bot cannot use this article: {article.problem}</Callout>}
          {article.origin === 'withdrawn' && !edit && (
            <Callout tone="neutral">The bot no longer uses this article.</Callout>
          )}
          {article.url && (
            <p class="muted">
              Read from{' '}
              <a href={article.url} target="_blank" rel="noreferrer">
                its page
              </a>
              . Change it there.
            </p>
          )}
          {article.translation && <TranslationNote {...article.translation} />}
          {article.isStale && !article.url && (
            <Callout>
              Its file in the knowledge folder has changed since. Restore the article to use that file.
            </Callout>
          )}
          {edit ? (
            <ArticleEditor
              article={article}
              edit={edit}
              onEdit={(next) => setEdit(() => next)}
              onChanged={reload}
            />
          ) : (
            <ArticleText {...article} />
          )}
        </Page>
      )}
    </Loaded>
  );
}

function TranslationNote({ original, language, isOutdated }: NonNullable<Opened['translation']>) {
  const { isAdmin } = useDesk();
  return (
    <Callout tone={isOutdated ? 'wary' : 'neutral'} icon={isOutdated ? 'alert' : 'book'}>
      The {languageName(language)} translation of <Link href={paths.article(original)}>{original}</Link>.
      {isOutdated &&
        ' That article has changed or gone since, so the bot does not use this text until it is read and published again.'}{' '}
      {isAdmin && <Link href={paths.translate(original, language)}>Compare them</Link>}
    </Callout>
  );
}

interface ActionsProps {
  article: Opened;
  onEdit(): void;
  onChanged(): Promise<void>;
}

function Actions({
  article: { file, origin, isEditable, url, translation },
  onEdit,
  onChanged,
}: ActionsProps) {
  const { call } = useDesk();
  const [asking, setAsking] = useState<'withdraw' | 'restore'>();
  const removal = origin === 'uploaded' ? 'Remove' : 'Withdraw';
  const close = () => setAsking(undefined);

  async function withdraw(): Promise<void> {
    await call('DELETE /articles/:file', { params: { file } });
    if (origin === 'added' || origin === 'uploaded') navigate(paths.knowledge());
    await onChanged();
  }

  const restore = () => call('POST /articles/:file/restore', { params: { file } }).then(onChanged);

  return (
    <div class="actions">
      {(origin === 'edited' || origin === 'withdrawn') && (
        <Button icon="undo" onClick={() => setAsking('restore')}>
          Restore
        </Button>
      )}
      {origin !== 'withdrawn' && (
        <Button icon="trash" onClick={() => setAsking('withdraw')}>
          {removal}
        </Button>
      )}
      {origin !== 'withdrawn' && !translation && (
        <Link class="button plain" href={paths.translate(file)}>
          Translate
        </Link>
      )}
      {origin === 'uploaded' && (
        <Link class="button plain" href={paths.upload(file)}>
          Replace
        </Link>
      )}
      {origin !== 'withdrawn' && isEditable && (
        <Button kind="primary" icon="pencil" onClick={onEdit}>
          Edit
        </Button>
      )}
      {asking === 'withdraw' && (
        <FormDialog
          title={`${removal} this article?`}
          action={removal}
          kind="danger"
          onSubmit={withdraw}
          onClose={close}
        >
          <p>The bot stops using it at once. {AFTER_WITHDRAWAL[origin]}</p>
        </FormDialog>
      )}
      {asking === 'restore' && (
        <FormDialog title="Restore this article?" action="Restore" onSubmit={restore} onClose={close}>
          <p>
            The bot goes back to {url ? "the site's page" : 'the file in the knowledge folder'}.
            {origin === 'edited' && ' The edits made here are lost.'}
          </p>
        </FormDialog>
      )}
    </div>
  );
}
