import { useState } from 'preact/hooks';
import type { Filter, SavedView } from '../../../server/protocol/inbox.ts';
import { inWords } from '../format/names.ts';
import type { Resource } from '../service/resource.ts';
import { useRoster } from '../service/use-roster.ts';
import { Chip } from './chip.tsx';
import { CHANNEL_NAMES, keyOf, queryOf } from './filter.ts';
import { ViewDialog } from './view-dialog.tsx';

interface FilterBarProps {
  filter: Filter;
  views: Resource<{ views: SavedView[] }>;
  onChoose(filter: Filter): void;
}

/** Shows what narrows the list, and the saved view that it amounts to, if any. */
export function FilterBar({ filter, views, onChoose }: FilterBarProps) {
  const [editing, setEditing] = useState<{ view?: SavedView }>();
  const roster = useRoster();
  const view = views.data?.views.find((saved) => keyOf(saved.filter) === keyOf(filter));
  const { list, assignee, tag, priority, channel, overdue } = queryOf(filter);
  const holder = assignee === 'me' ? 'me' : roster.data?.staff.find(({ id }) => id === assignee)?.name;

  const parts: [text: string | false | undefined, without: Partial<Filter>][] = [
    [list === 'all' && 'All lists', { list: 'waiting' }],
    [assignee && `Assignee: ${holder ?? 'unknown'}`, { assignee: undefined }],
    [tag && `Tag: ${tag}`, { tag: undefined }],
    [priority && `${inWords(priority)} priority`, { priority: undefined }],
    [channel && CHANNEL_NAMES[channel], { channel: undefined }],
    [overdue && 'Overdue', { overdue: undefined }],
  ];

  return (
    <div class="filter-bar">
      <div class="badges">
        {view && <b dir="auto">{view.name}</b>}
        {parts.map(
          ([text, without]) =>
            text && <Chip key={text} text={text} onRemove={() => onChoose({ ...filter, ...without })} />,
        )}
      </div>
      <button type="button" class="link" onClick={() => setEditing({ view })}>
        {view ? 'Edit view' : 'Save view'}
      </button>
      {editing && (
        <ViewDialog
          filter={filter}
          view={editing.view}
          onSaved={views.reload}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
