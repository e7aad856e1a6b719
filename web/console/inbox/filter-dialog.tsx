import type { Filter, SavedView } from '../../../server/protocol/inbox.ts';
import { PRIORITIES } from '../../../server/protocol/triage-limits.ts';
import { inWords } from '../format/names.ts';
import { useDesk } from '../service/desk.ts';
import type { Resource } from '../service/resource.ts';
import { useRoster } from '../service/use-roster.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/states.tsx';
import { CHANNEL_NAMES, readFilter } from './filter.ts';
import { LIST_NAMES, LISTS } from './lists.ts';
import { TagInput } from './tag-input.tsx';

type Option = [value: string, name: string];

const ANY: Option = ['', 'Any'];
const LIST_OPTIONS = LIST_NAMES.filter((name) => name !== 'mine').map(
  (name): Option => [name, LISTS[name].tab],
);
const PRIORITY_OPTIONS = PRIORITIES.map((priority): Option => [priority, inWords(priority)]);

function Choice({
  label,
  name,
  chosen = '',
  options,
}: {
  label: string;
  name: string;
  chosen?: string;
  options: Option[];
}) {
  return (
    <Field label={label}>
      <select name={name}>
        {options.map(([value, text]) => (
          <option key={value} value={value} selected={value === chosen}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Widens a filter that asks for an assignee in a list where nobody has one. */
const whereAssigned = (filter: Filter): Filter =>
  filter.assignee && ['waiting', 'bot', 'resolved'].includes(filter.list)
    ? { ...filter, list: 'all' }
    : filter;

interface FilterDialogProps {
  filter: Filter;
  views: Resource<{ views: SavedView[] }>;
  onChoose(filter: Filter): void;
  onClose(): void;
}

/** Lets staff pick a saved view, or set each part of the filter. */
export function FilterDialog({ filter, views, onChoose, onClose }: FilterDialogProps) {
  const { me } = useDesk();
  const roster = useRoster();
  const colleagues = (roster.data?.staff ?? []).filter(({ id }) => id !== me.id || id === filter.assignee);

  return (
    <Dialog title="Filter" onClose={onClose}>
      <Loaded resource={views} what="the saved views">
        {(loaded) =>
          loaded.views.length > 0 && (
            <section class="views" aria-label="Saved views">
              <h3 class="eyebrow">Saved views</h3>
              <div>
                {loaded.views.map(({ id, name, isShared, filter: saved }) => (
                  <Button key={id} icon={isShared ? 'team' : 'person'} onClick={() => onChoose(saved)}>
                    <bdi>{name}</bdi>
                    {isShared && <span class="unseen"> (shared)</span>}
                  </Button>
                ))}
              </div>
            </section>
          )
        }
      </Loaded>
      <Form
        action="Show"
        onCancel={onClose}
        onSubmit={async (field) => onChoose(whereAssigned(readFilter(field)))}
      >
        <div class="filter-fields">
          <Choice
            label="List"
            name="list"
            chosen={filter.list}
            options={[['all', 'All lists'], ...LIST_OPTIONS]}
          />
          <Choice
            label="Assignee"
            name="assignee"
            chosen={filter.assignee}
            options={[ANY, ['me', 'Me'], ...colleagues.map(({ id, name }): Option => [id, name])]}
          />
          <Field label="Tag">
            <TagInput initial={filter.tag} />
          </Field>
          <Choice
            label="Priority"
            name="priority"
            chosen={filter.priority}
            options={[ANY, ...PRIORITY_OPTIONS]}
          />
          <Choice
            label="Channel"
            name="channel"
            chosen={filter.channel}
            options={[ANY, ...Object.entries(CHANNEL_NAMES)]}
          />
          <Choice
            label="Reply"
            name="overdue"
            chosen={filter.overdue ? 'true' : ''}
            options={[ANY, ['true', 'Overdue']]}
          />
        </div>
      </Form>
    </Dialog>
  );
}
