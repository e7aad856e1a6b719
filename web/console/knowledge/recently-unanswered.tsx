import { Link } from '../browser/router.tsx';
import { dateAndTime } from '../format/time.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { usePages } from '../service/use-resource.ts';
import { LoadMore } from '../ui/load-more.tsx';
import { Card } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { WriteArticleLink } from './write-article-link.tsx';

export function RecentlyUnanswered() {
  const { call } = useDesk();

  async function readPage(before?: string) {
    const { questions, next } = await call('GET /unanswered', { query: { before } });
    return { items: questions, next };
  }
  const unanswered = usePages([], ({ id }) => id, readPage);

  return (
    <Card
      title="Recently unanswered"
      about="The bot found no passage that fits these. A heading in the customer's own words helps."
    >
      <Loaded resource={unanswered} what="the questions">
        {({ items, next }) => (
          <>
            {items.length === 0 && next === null && <p class="muted">There are none.</p>}
            <ul class="records">
              {items.map(({ id, at, conversationId, question }) => (
                <li key={id}>
                  <div class="grows">
                    <p>{question}</p>
                    <small>
                      {dateAndTime(at)} ·{' '}
                      <Link href={paths.conversation(conversationId, 'bot')}>See the conversation</Link>
                    </small>
                  </div>
                  <WriteArticleLink question={question} />
                </li>
              ))}
            </ul>
            {next !== null && <LoadMore onLoad={unanswered.loadMore}>Show more</LoadMore>}
          </>
        )}
      </Loaded>
    </Card>
  );
}
