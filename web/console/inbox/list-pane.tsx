import { useEffect, useRef, useState } from 'preact/hooks';
import type { Filter } from '../../../server/protocol/inbox.ts';
import type { Counts } from '../../../server/protocol/staff-socket.ts';
import { Link, navigate } from '../browser/router.tsx';
import { useShortcuts } from '../browser/shortcuts.ts';
import { useDebounced } from '../browser/timers.ts';
import { useKeptFocus } from '../browser/use-kept-focus.ts';
import { CustomerMatches } from '../customer/customer-matches.tsx';
import { WriteFirst } from '../customer/write-first.tsx';
import { compact } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { SearchBox } from '../ui/fields.tsx';
import { LoadMore } from '../ui/load-more.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { isNarrowed, keyOf, queryOf, tabOf, underTab } from './filter.ts';
import { FilterBar } from './filter-bar.tsx';
import { FilterDialog } from './filter-dialog.tsx';
import { InboxRow } from './inbox-row.tsx';
import { LIST_NAMES, LISTS } from './lists.ts';
import { type Row, useRows } from './use-rows.ts';
import { useSelection } from './use-selection.ts';
import { useStepping } from './use-stepping.ts';
import type { Typists } from './use-typists.ts';

interface ListPaneProps {
  filter: Filter;
  openId: string | undefined;
  counts: Counts | undefined;
  typists: ReadonlyMap<string, Typists>;
}

export function ListPane({ filter, openId, counts, typists }: ListPaneProps) {
  const [text, setText] = useState('');
  const search = useDebounced(text.trim());
  const rows = useRows(filter, search);
  const searchBox = useRef<HTMLInputElement>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const pane = useRef<HTMLElement>(null);
  useKeptFocus(pane);

  const listKey = search || keyOf(filter);
  const selection = useSelection(rows.data?.items ?? [], listKey);
  const views = useQuery('GET /views');
  const [isFiltering, setFiltering] = useState(false);

  const addressOf = (shown: Filter) =>
    openId ? paths.conversation(openId, queryOf(shown)) : paths.inbox(queryOf(shown));

  const steps = useStepping(keyOf(filter), rows.data?.items ?? [], openId);
  const open = (row: Row | undefined) => row && navigate(paths.conversation(row.id, queryOf(filter)));

  function show(shown: Filter): void {
    setText('');
    setFiltering(false);
    navigate(addressOf(shown));
  }

  function openFilter(): void {
    void views.reload();
    setFiltering(true);
  }

  useShortcuts({
    next: () => open(steps.next),
    previous: () => open(steps.previous),
    search: () => searchBox.current?.focus(),
    ...Object.fromEntries(LIST_NAMES.map((list) => [list, () => show(underTab(filter, list))])),
    filter: openFilter,
    select: () => (openId ? selection.toggle(openId) : selection.choose([])),
  });

  useEffect(() => {
    scroller.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [openId]);

  return (
    <section class="split-list inbox-list" aria-label="Conversations" ref={pane} tabIndex={-1}>
      <header>
        <h1>Inbox</h1>
        <WriteFirst />
        <Button kind="quiet" icon="filter" label="Filter and views" shortcut="filter" onClick={openFilter} />
        <Button
          kind="quiet"
          icon={selection.isOn ? 'close' : 'ticked'}
          label={selection.isOn ? 'Stop selecting' : 'Select conversations'}
          onClick={() => (selection.isOn ? selection.stop() : selection.choose([]))}
        />
        <SearchBox label="Search names, messages, orders" text={text} onText={setText} inputRef={searchBox} />
      </header>

      {!search && (
        <nav class="tabs" aria-label="Lists">
          {LIST_NAMES.map((list) => {
            const { tab, count } = LISTS[list];
            const size = count && counts?.[count];
            return (
              <Link key={list} href={addressOf(underTab(filter, list))} isCurrent={list === tabOf(filter)}>
                {tab} {size ? <span class="size">{compact(size)}</span> : null}
              </Link>
            );
          })}
        </nav>
      )}

      {!search && isNarrowed(filter) && <FilterBar filter={filter} views={views} onChoose={show} />}
      {selection.isOn && <BulkBar selection={selection} />}
      {isFiltering && (
        <FilterDialog filter={filter} views={views} onChoose={show} onClose={() => setFiltering(false)} />
      )}

      <div class="rows" ref={scroller} key={listKey}>
        <Loaded resource={rows} what="the conversations">
          {({ items, next }) => (
            <>
              {search && <CustomerMatches search={search} found={items} />}
              <ul>
                {items.map((row) => (
                  <InboxRow
                    key={row.id}
                    row={row}
                    filter={filter}
                    selection={selection}
                    search={search}
                    isOpen={row.id === openId}
                    isTyping={typists.get(row.id)?.customer ?? false}
                  />
                ))}
              </ul>
              {next !== null && <LoadMore onLoad={rows.loadMore}>Show more</LoadMore>}
              {next === null && items.length === 0 && <NoRows filter={filter} search={search} />}
            </>
          )}
        </Loaded>
      </div>
    </section>
  );
}

function NoRows({ filter, search }: { filter: Filter; search: string }) {
  if (search) {
    return (
      <Empty icon="search" title="No conversation matches">
        Try a name, an email address, an order number or a word from a message.
      </Empty>
    );
  }

  const tab = tabOf(filter);
  const { title, text } =
    tab === 'all' || isNarrowed(filter)
      ? { title: 'Nothing passes this filter', text: 'Remove a part of it, or choose another list.' }
      : LISTS[tab].empty;
  return (
    <Empty icon="inbox" title={title}>
      {text}
    </Empty>
  );
}
