import { useEffect, useRef, useState } from 'preact/hooks';
import type { Counts } from '../../../server/protocol/staff-socket.ts';
import { Link, navigate } from '../browser/router.tsx';
import { useShortcuts } from '../browser/shortcuts.ts';
import { useDebounced } from '../browser/timers.ts';
import { CustomerMatches } from '../customer/customer-matches.tsx';
import { WriteFirst } from '../customer/write-first.tsx';
import { compact } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { SearchBox } from '../ui/fields.tsx';
import { LoadMore } from '../ui/load-more.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { InboxRow } from './inbox-row.tsx';
import { LIST_NAMES, LISTS, type ListName } from './lists.ts';
import { type Row, useRows } from './use-rows.ts';
import { useStepping } from './use-stepping.ts';
import type { Typists } from './use-typists.ts';

interface ListPaneProps {
  name: ListName;
  openId: string | undefined;
  counts: Counts | undefined;
  typists: ReadonlyMap<string, Typists>;
}

export function ListPane({ name, openId, counts, typists }: ListPaneProps) {
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  const rows = useRows(name, search);
  const searchBox = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);

  const addressOf = (list: ListName) => (openId ? paths.conversation(openId, list) : paths.inbox(list));

  const steps = useStepping(name, rows.data?.items ?? [], openId);
  const open = (row: Row | undefined) => row && navigate(paths.conversation(row.id, name));

  function show(list: ListName): void {
    setText('');
    navigate(addressOf(list));
  }

  useShortcuts({
    next: () => open(steps.next),
    previous: () => open(steps.previous),
    search: () => searchBox.current?.focus(),
    ...Object.fromEntries(LIST_NAMES.map((list) => [list, () => show(list)])),
  });

  useEffect(() => {
    scroller.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [openId]);

  return (
    <section class="split-list" aria-label="Conversations">
      <header>
        <h1>Inbox</h1>
        <WriteFirst />
        <SearchBox label="Search names, messages, orders" text={text} onText={setText} inputRef={searchBox} />
      </header>

      {!search && (
        <nav class="tabs" aria-label="Lists">
          {LIST_NAMES.map((list) => {
            const { tab, count } = LISTS[list];
            const size = count && counts?.[count];
            return (
              <Link key={list} href={addressOf(list)} isCurrent={list === name}>
                {tab} {size ? <span class="size">{compact(size)}</span> : null}
              </Link>
            );
          })}
        </nav>
      )}

      <div class="rows" ref={scroller} key={search || name}>
        <Loaded resource={rows} what="the conversations">
          {({ items, next }) => (
            <>
              {search && <CustomerMatches search={search} found={items} />}
              <ul>
                {items.map((row) => (
                  <InboxRow
                    key={row.id}
                    row={row}
                    list={name}
                    search={search}
                    isOpen={row.id === openId}
                    isTyping={typists.get(row.id)?.customer ?? false}
                  />
                ))}
              </ul>
              {next !== null && <LoadMore onLoad={rows.loadMore}>Show more</LoadMore>}
              {next === null && items.length === 0 && <NoRows name={name} search={search} />}
            </>
          )}
        </Loaded>
      </div>
    </section>
  );
}

function NoRows({ name, search }: { name: ListName; search: string }) {
  if (search) {
    return (
      <Empty icon="search" title="No conversation matches">
        Try a name, an email address, an order number or a word from a message.
      </Empty>
    );
  }

  const { title, text } = LISTS[name].empty;
  return (
    <Empty icon="inbox" title={title}>
      {text}
    </Empty>
  );
}
