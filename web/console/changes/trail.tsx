import { useState } from 'preact/hooks';
import type { ChangeEntry } from '../../../server/protocol/changes.ts';
import { dateAndTime } from '../format/time.ts';
import { useDesk } from '../service/desk.ts';
import { useResource } from '../service/use-resource.ts';
import { Icon } from '../ui/icon.tsx';
import { Loaded } from '../ui/states.tsx';
import { describeStep } from './wording.ts';

export function Trail({ entry }: { entry: ChangeEntry }) {
  const [isOpen, setOpen] = useState(false);

  return (
    <details class="disclosure" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Audit trail</summary>
      {isOpen && <Steps entry={entry} />}
    </details>
  );
}

function Steps({ entry: { id, updatedAt } }: { entry: ChangeEntry }) {
  const { call } = useDesk();
  const change = useResource([id, updatedAt], { read: () => call('GET /changes/:id', { params: { id } }) });

  return (
    <Loaded resource={change} what="the audit trail">
      {({ trail }) => (
        <ol class="trail">
          {trail.map((item) => {
            const [icon, text] = describeStep(item);
            return (
              <li key={item.id}>
                <Icon name={icon} />
                <span>{text}</span>
                <time dateTime={item.at}>{dateAndTime(item.at)}</time>
              </li>
            );
          })}
        </ol>
      )}
    </Loaded>
  );
}
