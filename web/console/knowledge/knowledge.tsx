import { useState } from 'preact/hooks';
import type { Article } from '../../../server/protocol/articles.ts';
import { Link } from '../browser/router.tsx';
import { useDebounced } from '../browser/timers.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import type { Pages } from '../service/pages.ts';
import { usePages } from '../service/use-resource.ts';
import { SearchBox } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { LoadMore } from '../ui/load-more.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { ArticleBadges } from './article-badges.tsx';
import { ArticlePane } from './article-pane.tsx';
import { NewArticle } from './new-article.tsx';
import { Sites } from './sites.tsx';
import { Translate } from './translate.tsx';
import { TryQuestion } from './try-question.tsx';
import { Upload } from './upload.tsx';

export function Knowledge({ pane, query }: { pane: string | undefined; query: URLSearchParams }) {
  const { call, isAdmin } = useDesk();
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  const file = pane === 'article' || pane === 'translate' ? query.get('file') : null;
  const replacing = query.get('replacing');
  const question = query.get('question') ?? '';
  const isOffered = file
    ? pane === 'article' || isAdmin
    : pane === 'sites' || (isAdmin && (pane === 'new' || pane === 'upload'));
  const shown = isOffered ? pane : 'try';

  async function readPage(after?: string): Promise<Pages<Article>> {
    const { articles, next } = await call('GET /articles', { query: { q: search, after } });
    return { items: articles, next };
  }
  const articles = usePages([search], (article) => article.file, readPage);

  return (
    <div class="split" data-open={Boolean(pane)}>
      <section class="split-list" aria-label="Articles">
        <header>
          <h1>Knowledge</h1>
          {isAdmin && (
            <Link class="button plain" href={paths.newArticle()}>
              <Icon name="plus" /> New article
            </Link>
          )}
          <SearchBox label="Filter by title or file" text={text} onText={setText} />
        </header>
        <Link class="row pinned" href={paths.tryQuestion()} isCurrent={shown === 'try'}>
          <Icon name="question" /> <b>Try a question</b>
        </Link>
        <Link class="row pinned" href={paths.sites()} isCurrent={shown === 'sites'}>
          <Icon name="book" /> <b>Help sites</b>
        </Link>
        {isAdmin && (
          <Link class="row pinned" href={paths.upload()} isCurrent={shown === 'upload'}>
            <Icon name="clip" /> <b>Upload files</b>
          </Link>
        )}
        <div class="rows">
          <Loaded resource={articles} what="the articles">
            {({ items, next }) => (
              <>
                <ul>
                  {items.map((article) => (
                    <ArticleRow key={article.file} article={article} isOpen={article.file === file} />
                  ))}
                </ul>
                {next !== null && <LoadMore onLoad={articles.loadMore}>Show more</LoadMore>}
                {items.length === 0 && (
                  <Empty icon="book" title={search ? 'No article matches' : 'No articles yet'}>
                    {!search && 'The bot answers questions about your policies from these, and cites them.'}
                  </Empty>
                )}
              </>
            )}
          </Loaded>
        </div>
      </section>

      <div class="split-detail">
        <Link class="button quiet back" href={paths.knowledge()}>
          <Icon name="back" /> Articles
        </Link>
        {file && shown === 'translate' && (
          <Translate key={file} file={file} language={query.get('language')} onChanged={articles.reload} />
        )}
        {file && shown === 'article' && <ArticlePane key={file} file={file} onChanged={articles.reload} />}
        {shown === 'sites' && <Sites onChanged={articles.reload} />}
        {shown === 'upload' && <Upload key={replacing} replacing={replacing} onChanged={articles.reload} />}
        {shown === 'new' && <NewArticle key={question} question={question} onAdded={articles.reload} />}
        {shown === 'try' && <TryQuestion />}
      </div>
    </div>
  );
}

function ArticleRow({ article, isOpen }: { article: Article; isOpen: boolean }) {
  return (
    <li>
      <Link class="row" href={paths.article(article.file)} isCurrent={isOpen}>
        <div>
          <div class="line">
            <b dir="auto">{article.title}</b>
          </div>
          <div class="line">
            <p>{article.file}</p>
          </div>
          <ArticleBadges article={article} />
        </div>
      </Link>
    </li>
  );
}
