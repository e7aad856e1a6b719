import type { SourceHistory } from '../../../server/protocol/status.ts';
import { counted } from '../format/numbers.ts';
import { dateAndTime, duration, span } from '../format/time.ts';
import { Badge, Callout } from '../ui/marks.tsx';
import { Table } from '../ui/table.tsx';
import { ROLES, type Source } from './roles.ts';
import { downMs, type Slot, weekOf } from './uptime.ts';

interface SourceRowProps {
  source: Source;
  history: SourceHistory | undefined;
  now: number;
}

export function SourceRow({ source: { name, role, state, since, cause }, history, now }: SourceRowProps) {
  return (
    <li class="source">
      <div>
        <h3>
          {ROLES[role].title} <code>{name}</code>
        </h3>
        <Badge tone={state === 'up' ? 'good' : 'bad'} icon={state === 'up' ? 'check' : 'alert'}>
          {state === 'up' ? 'Up' : 'Down'} for {span(now - Date.parse(since))}
        </Badge>
      </div>
      {history && <Week history={history} now={now} />}
      {state === 'down' && (
        <Callout>
          <b>{ROLES[role].whileDown}</b> <p>{cause}</p>
        </Callout>
      )}
    </li>
  );
}

function describe({ fromMs, downMs, state }: Slot): string {
  const wasDown = downMs > 0 ? `down for ${duration(downMs)}` : 'up';
  return `From ${dateAndTime(fromMs)}: ${state === 'unknown' ? 'not known' : wasDown}`;
}

function Week({ history, now }: { history: SourceHistory; now: number }) {
  const { outages, since } = history;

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
              until ? duration(Date.parse(until) - Date.parse(from)) : 'Still down',
              cause,
            ])}
          />
        </details>
      )}
    </div>
  );
}
