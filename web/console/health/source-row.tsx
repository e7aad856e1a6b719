import type { SourceHistory } from '../../../server/protocol/status.ts';
import { counted } from '../format/numbers.ts';
import { dateAndTime, duration, MINUTE_MS, span } from '../format/time.ts';
import { Badge, Callout } from '../ui/marks.tsx';
import { Table } from '../ui/table.tsx';
import { ROLES, type Source } from './roles.ts';
import { downMs, offMs, type Slot, weekOf } from './uptime.ts';

interface SourceRowProps {
  source: Source;
  history: SourceHistory | undefined;
  now: number;
}

export function SourceRow({
  source: { name, role, state, since, cause, isStarting },
  history,
  now,
}: SourceRowProps) {
  return (
    <li class="source">
      <div>
        <h3>
          {ROLES[role].title} <code>{name}</code>
        </h3>
        {isStarting ? (
          <Badge>Making its first copy</Badge>
        ) : (
          <Badge tone={state === 'up' ? 'good' : 'bad'} icon={state === 'up' ? 'check' : 'alert'}>
            {state === 'up' ? 'Up' : 'Down'} for {span(now - Date.parse(since))}
          </Badge>
        )}
      </div>
      {history && <Week history={history} now={now} />}
      {state === 'down' && !isStarting && (
        <Callout>
          <b>{ROLES[role].whileDown}</b> <p>{cause}</p>
        </Callout>
      )}
    </li>
  );
}

function describe({ fromMs, downMs, unknownMs, state }: Slot): string {
  const wasDown = downMs > 0 ? `down for ${duration(downMs)}` : 'up';
  const rest = unknownMs >= MINUTE_MS ? `; not known for ${span(unknownMs)}` : '';
  return `From ${dateAndTime(fromMs)}: ${state === 'unknown' ? 'not known' : wasDown + rest}`;
}

function Week({ history, now }: { history: SourceHistory; now: number }) {
  const { outages, since } = history;
  const unknownMs = offMs(history, Date.parse(since), now);

  return (
    <div>
      <div class="week" aria-hidden="true">
        {weekOf(history, now).map((slot) => (
          <span data-state={slot.state} title={describe(slot)} />
        ))}
      </div>
      {outages.length === 0 ? (
        <small>No outage since {dateAndTime(since)}</small>
      ) : (
        <details class="disclosure">
          <summary>
            {counted(outages.length, 'outage')}, {duration(downMs(history, Date.parse(since), now))} in all,
            since {dateAndTime(since)}
          </summary>
          <Table
            columns={['Began', 'Lasted', 'Cause']}
            rows={outages.map(({ from, until, cause }) => [
              dateAndTime(from),
              until ? duration(downMs(history, Date.parse(from), Date.parse(until))) : 'Still down',
              cause,
            ])}
          />
        </details>
      )}
      {unknownMs >= MINUTE_MS && (
        <p>
          <small>Not known for {span(unknownMs)}, with no record of Holdline running</small>
        </p>
      )}
    </div>
  );
}
