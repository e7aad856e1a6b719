import type { Counts } from '../../../server/protocol/staff-socket.ts';
import { Conversation } from '../conversation/conversation.tsx';
import { paths } from '../paths.ts';
import { Empty } from '../ui/states.tsx';
import { queryOf, readFilter } from './filter.ts';
import { ListPane } from './list-pane.tsx';
import { useTypists } from './use-typists.ts';

interface InboxProps {
  query: URLSearchParams;
  openId: string | undefined;
  counts: Counts | undefined;
}

export function Inbox({ query, openId, counts }: InboxProps) {
  const filter = readFilter((name) => query.get(name));
  const typists = useTypists();

  return (
    <div class="split" data-open={Boolean(openId)}>
      <ListPane filter={filter} openId={openId} counts={counts} typists={typists} />
      <div class="split-detail">
        {openId ? (
          <Conversation
            key={openId}
            id={openId}
            typists={typists.get(openId)}
            backTo={paths.inbox(queryOf(filter))}
          />
        ) : (
          <Empty icon="chat" title="Choose a conversation">
            <kbd>J</kbd> opens the first one, and <kbd>?</kbd> lists every shortcut.
          </Empty>
        )}
      </div>
    </div>
  );
}
