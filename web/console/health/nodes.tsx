import type { Status } from '../../../server/protocol/status.ts';
import { dateAndTime } from '../format/time.ts';
import { Badge } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';

export function Nodes({ status: { nodes = [], goneNodes = [], sources } }: { status: Status }) {
  if (nodes.length + goneNodes.length < 2) return null;

  // A node that is cut off takes no other for gone.
  const isInTouch = sources.some(
    ({ role, state }) => (role === 'relay' || role === 'record') && state === 'up',
  );

  return (
    <Card title="Nodes" about="This page shows what one node sees.">
      <ul class="records">
        {nodes.map(({ id, isSelf, isLeader }) => (
          <li key={id}>
            <code class="grows">{id}</code>
            {isSelf && <Badge tone="info">You are viewing this one</Badge>}
            {isLeader && <Badge>Leader</Badge>}
            {isSelf || isInTouch ? (
              <Badge tone="good" icon="check">
                Up
              </Badge>
            ) : (
              <Badge tone="wary">Not known</Badge>
            )}
          </li>
        ))}
        {goneNodes.map(({ id, heardAt }) => (
          <li key={id}>
            <code class="grows">{id}</code>
            <small>Last heard {dateAndTime(heardAt)}</small>
            <Badge tone="bad" icon="alert">
              Gone
            </Badge>
          </li>
        ))}
      </ul>
    </Card>
  );
}
