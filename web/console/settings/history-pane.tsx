import type { ListedRevision } from '../../../server/protocol/settings.ts';
import { dateAndTime } from '../format/time.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { usePages } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { LoadMore } from '../ui/load-more.tsx';
import { Card } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { describeValue, fullNameOf } from './names.ts';
import { useDraft } from './use-draft.ts';

const described = (key: string, value: unknown, isEdited: boolean) =>
  describeValue(key, value) + (isEdited || value === null ? '' : " (the file's)");

function Save({
  revision: { id, at, by, changes, canUndo },
  onUndone,
}: {
  revision: ListedRevision;
  onUndone(): Promise<unknown>;
}) {
  const { call, notify } = useDesk();
  const { run, isBusy } = useCommand();

  async function undo(): Promise<void> {
    await call('POST /settings/history/:id/undo', { params: { id } });
    await onUndone();
    notify('Undone. The earlier settings are in force.');
  }

  return (
    <Card
      title={`${by ?? 'Another system'}, ${dateAndTime(at)}`}
      actions={
        canUndo && (
          <Button icon="undo" isBusy={isBusy} onClick={() => run(undo)}>
            Undo
          </Button>
        )
      }
    >
      <Table
        columns={['Setting', 'Before', 'After']}
        rows={changes.map(({ key, before, after, wasEdited, isEdited }) => [
          fullNameOf(key),
          described(key, before, wasEdited),
          described(key, after, isEdited),
        ])}
      />
    </Card>
  );
}

export function HistoryPane({ onUndone }: { onUndone(): Promise<unknown> }) {
  const { call } = useDesk();
  const { saved } = useDraft();
  const history = usePages<ListedRevision>(
    [saved.version],
    ({ id }) => id,
    async (after) => {
      const { revisions, next } = await call('GET /settings/history', { query: { after } });
      return { items: revisions, next };
    },
  );

  return (
    <Loaded resource={history} what="the history">
      {({ items, next }) => (
        <div class="cards saves">
          {items.length === 0 && (
            <Empty icon="clock" title="Nothing has been changed here">
              Every setting comes from the file.
            </Empty>
          )}
          {items.map((revision) => (
            <Save key={revision.id} revision={revision} onUndone={onUndone} />
          ))}
          {next && <LoadMore onLoad={history.loadMore}>Show earlier saves</LoadMore>}
        </div>
      )}
    </Loaded>
  );
}
