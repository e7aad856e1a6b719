import type { Article } from '../../../server/protocol/articles.ts';
import { inWords } from '../format/names.ts';
import { Badge } from '../ui/marks.tsx';

export function ArticleBadges({
  article: { origin, isStale, problem, draft, url, translation },
}: {
  article: Article;
}) {
  return (
    <div class="badges">
      {origin !== 'folder' && (
        <Badge tone={origin === 'withdrawn' ? 'neutral' : 'info'}>
          {translation ? 'Translation' : inWords(origin)}
        </Badge>
      )}
      {isStale && <Badge tone="wary">Its {url ? 'page' : 'file'} has changed</Badge>}
      {translation?.isOutdated && <Badge tone="wary">Not served: its original changed</Badge>}
      {draft && <Badge tone="neutral">Draft</Badge>}
      {problem && <Badge tone="bad">Cannot be read</Badge>}
    </div>
  );
}
