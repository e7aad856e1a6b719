import { useState } from 'preact/hooks';
import type { Maintenance } from '../../../server/protocol/status.ts';
import { useInterval } from '../browser/timers.ts';
import { dateAndTime, HOUR_MS, MINUTE_MS, span } from '../format/time.ts';
import { fromWallClock, LAST_WALL_CLOCK, toWallClock } from '../format/wall-clock.ts';
import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useQuery } from '../service/use-resource.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Badge } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

export function MaintenanceCard() {
  const { isAdmin, shop } = useDesk();
  const planned = useQuery('GET /maintenance');
  const [isAnnouncing, setAnnouncing] = useState(false);
  useInterval(planned.reload, MINUTE_MS);

  return (
    <Card
      title="Maintenance"
      about={`While the order store is down for it, customers are told when it returns. Times are in ${shop.timeZone}.`}
      actions={
        isAdmin && (
          <Button icon="plus" onClick={() => setAnnouncing(true)}>
            Announce maintenance
          </Button>
        )
      }
    >
      <Loaded resource={planned} what="the maintenance windows">
        {({ windows }) =>
          windows.length === 0 ? (
            <p class="muted">None is planned.</p>
          ) : (
            <ul class="records">
              {windows.map((one) => (
                <WindowRow key={one.id ?? one.from} maintenance={one} onCalledOff={planned.reload} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {isAnnouncing && <AnnounceDialog onAnnounced={planned.reload} onClose={() => setAnnouncing(false)} />}
    </Card>
  );
}

function WindowRow({
  maintenance: { id, from, until },
  onCalledOff,
}: {
  maintenance: Maintenance;
  onCalledOff(): void;
}) {
  const { call, isAdmin, shop } = useDesk();
  const { run, isBusy } = useCommand();

  return (
    <li>
      <div class="grows">
        <b>
          {dateAndTime(from, shop.timeZone)} to {dateAndTime(until, shop.timeZone)}
        </b>
        <small>{span(Date.parse(until) - Date.parse(from))}</small>
      </div>
      {Date.parse(from) <= Date.now() && <Badge tone="wary">Under way</Badge>}
      {id === null && <Badge>Set in the settings file</Badge>}
      {id !== null && isAdmin && (
        <Button
          isBusy={isBusy}
          onClick={() => run(() => call('DELETE /maintenance/:id', { params: { id } }).finally(onCalledOff))}
        >
          Call off
        </Button>
      )}
    </li>
  );
}

function AnnounceDialog({ onAnnounced, onClose }: { onAnnounced(): Promise<void>; onClose(): void }) {
  const { call, shop } = useDesk();
  const [openedAt] = useState(Date.now);

  async function announce(field: (name: string) => string): Promise<void> {
    const from = fromWallClock(field('from'), shop.timeZone);
    const until = fromWallClock(field('until'), shop.timeZone);
    if (Date.parse(until) <= Math.max(Date.parse(from), Date.now())) {
      throw new Refusal({
        code: 'invalid_payload',
        message: 'It must end after it starts, and in the future.',
      });
    }
    await call('POST /maintenance', { body: { from, until } });
    await onAnnounced();
  }

  return (
    <FormDialog title="Announce maintenance" action="Announce" onSubmit={announce} onClose={onClose}>
      <p class="muted">Give both in the shop's time zone, {shop.timeZone}.</p>
      <Field label="Starts">
        <input
          name="from"
          type="datetime-local"
          max={LAST_WALL_CLOCK}
          defaultValue={toWallClock(openedAt, shop.timeZone)}
          required
        />
      </Field>
      <Field label="Ends">
        <input
          name="until"
          type="datetime-local"
          max={LAST_WALL_CLOCK}
          defaultValue={toWallClock(openedAt + HOUR_MS, shop.timeZone)}
          required
        />
      </Field>
    </FormDialog>
  );
}
