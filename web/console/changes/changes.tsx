import { useRef } from 'preact/hooks';
import type { ChangeEntry, ChangeList } from '../../../server/protocol/changes.ts';
import { Link } from '../browser/router.tsx';
import { useKeptFocus } from '../browser/use-kept-focus.ts';
import { compact } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import type { Pages } from '../service/pages.ts';
import { useEvent } from '../service/use-event.ts';
import { usePages } from '../service/use-resource.ts';
import { LoadMore } from '../ui/load-more.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { ChangeCard } from './change-card.tsx';

const LISTS: Record<ChangeList, { tab: string; title: string; text: string }> = {
  todo: {
    tab: 'To do',
    title: 'Nothing to do',
    text: 'Changes to approve or to make by hand appear here, with refunds to pay and returns to arrange.',
  },
  queued: {
    tab: 'Waiting for the order system',
    title: 'Nothing is waiting',
    text: 'While the order system is down, confirmed changes wait here. They are tried when it returns.',
  },
  all: { tab: 'All', title: 'No changes yet', text: 'Every change that a customer is offered appears here.' },
};

const LIST_NAMES = Object.keys(LISTS) as ChangeList[];

function useChanges(list: ChangeList) {
  const { call } = useDesk();

  async function readPage(after?: string): Promise<Pages<ChangeEntry>> {
    const { changes, next } = await call('GET /changes', { query: { list, after } });
    return { items: changes, next };
  }

  const changes = usePages([list], ({ id }) => id, readPage);
  useEvent('inbox:changed', changes.reload);
  return changes;
}

export function Changes({ listName, toDo }: { listName: string | null; toDo: number | undefined }) {
  const list = LIST_NAMES.find((name) => name === listName) ?? 'todo';
  const changes = useChanges(list);
  const region = useRef<HTMLElement>(null);
  useKeptFocus(region);

  return (
    <Page
      title="Changes"
      about="What customers and staff have changed in orders, or asked to. Refunds and payments are yours to make."
    >
      <nav class="tabs change-lists" aria-label="Lists">
        {LIST_NAMES.map((name) => (
          <Link key={name} href={paths.changes(name)} isCurrent={name === list}>
            {LISTS[name].tab} {name === 'todo' && toDo ? <span class="size">{compact(toDo)}</span> : null}
          </Link>
        ))}
      </nav>
      <section ref={region} class="changes" aria-label={LISTS[list].tab} tabIndex={-1}>
        <Loaded resource={changes} what="the changes">
          {({ items, next }) => (
            <>
              {items.map((entry) => (
                <ChangeCard key={entry.id} entry={entry} onDecided={changes.reload} />
              ))}
              {next !== null && <LoadMore onLoad={changes.loadMore}>Show more</LoadMore>}
              {next === null && items.length === 0 && (
                <Empty icon="box" title={LISTS[list].title}>
                  {LISTS[list].text}
                </Empty>
              )}
            </>
          )}
        </Loaded>
      </section>
    </Page>
  );
}
