import type { Counts } from '../../../server/protocol/staff-socket.ts';
import { Conversation } from '../conversation/conversation.tsx';
import { paths } from '../paths.ts';
import { Empty } from '../ui/states.tsx';
import { ListPane } from './list-pane.tsx';
import { LIST_NAMES } from './lists.ts';
import { useTypists } from './use-typists.ts';

interface InboxProps {
  listName: string | null;
  openId: string | undefined;
  counts: Counts | undefined;
}

export function Inbox({ listName, openId, counts }: InboxProps) {
  const name = LIST_NAMES.find((known) => known === listName) ?? 'waiting';
  const typists = useTypists();

  return (
    <div class="split" data-open={Boolean(openId)}>
      <ListPane name={name} openId={openId} counts={counts} typists={typists} />
      <div class="split-detail">
        {openId ? (
          <Conversation key={openId} id={openId} typists={typists.get(openId)} backTo={paths.inbox(name)} />
        ) : (
          <Empty icon="chat" title="Choose a conversation">
            <kbd>J</kbd> opens the first one, and <kbd>?</kbd> lists every shortcut.
          </Empty>
        )}
      </div>
    </div>
  );
}
