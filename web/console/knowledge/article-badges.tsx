import type { Article } from '../../../server/protocol/articles.ts';
import { inWords } from '../format/names.ts';
import { Badge } from '../ui/marks.tsx';

export function ArticleBadges({ article: { origin, isStale, problem } }: { article: Article }) {
  return (
    <div class="badges">
      {origin !== 'folder' && (
        <Badge tone={origin === 'withdrawn' ? 'neutral' : 'info'}>{inWords(origin)}</Badge>
      )}
      {isStale && <Badge tone="wary">Its file has changed</Badge>}
      {problem && <Badge tone="bad">Cannot be read</Badge>}
    </div>
  );
}
