import { useEffect } from 'preact/hooks';
import type { Mention } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { customerName } from '../format/names.ts';
import { dateAndTime } from '../format/time.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import type { Pages } from '../service/pages.ts';
import { usePages } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { LoadMore } from '../ui/load-more.tsx';
import { Badge } from '../ui/marks.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import { useMarkRead } from './use-mark-read.ts';

export function Mentions({ unread }: { unread: number | undefined }) {
  const { call } = useDesk();

  async function readPage(after?: string): Promise<Pages<Mention>> {
    const { mentions: items, next } = await call('GET /mentions', { query: { after } });
    return { items, next };
  }

  const mentions = usePages([], ({ id }) => id, readPage);
  useEffect(() => void mentions.reload(), [unread]);

  return (
    <Page title="Mentions" about="The notes in which a colleague has named you with @.">
      <Loaded resource={mentions} what="your mentions">
        {({ items, next }) => (
          <div class="card">
            {items.length === 0 && <Empty icon="at" title="Nobody has mentioned you yet" />}
            <ul class="records">
              {items.map((mention) => (
                <MentionRow key={mention.id} mention={mention} />
              ))}
            </ul>
            {next !== null && <LoadMore onLoad={mentions.loadMore}>Show more</LoadMore>}
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function MentionRow({ mention: { id, at, by, text, isRead, conversation } }: { mention: Mention }) {
  const markRead = useMarkRead();
  const customer = customerName(conversation);

  return (
    <li>
      <div class="grows">
        <Link href={paths.conversation(conversation.id, conversation.list)}>
          <b dir="auto">{customer}</b>
        </Link>{' '}
        {!isRead && <Badge tone="info">Unread</Badge>}
        <WrittenText text={text} />
        <small>
          {by?.name ?? 'Another system'} · <time dateTime={at}>{dateAndTime(at)}</time>
        </small>
      </div>
      {!isRead && <Button icon="check" label={`Mark as read: ${customer}`} onClick={() => markRead(id)} />}
    </li>
  );
}
