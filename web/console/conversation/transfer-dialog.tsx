import { useState } from 'preact/hooks';
import type { Colleague, Entry } from '../../../server/protocol/desk.ts';
import { counted } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { useRoster } from '../service/use-roster.ts';
import { PRESENCE_NAMES, presenceOf } from '../team/presence.ts';
import { Avatar } from '../ui/avatar.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { Callout } from '../ui/marks.tsx';
import { Loaded } from '../ui/states.tsx';

const onlineFirst = (a: Colleague, b: Colleague) => Number(b.isOnline) - Number(a.isOnline);

export function TransferDialog({ entry, onClose }: { entry: Entry; onClose(): void }) {
  const { call, me } = useDesk();
  const roster = useRoster();
  const [chosenId, choose] = useState('');
  const isOffline = roster.data?.staff.some(({ id, isOnline }) => id === chosenId && !isOnline);
  const isLeftWaiting = isOffline && entry.customer.isOnline && entry.waitingSince && !entry.snoozedUntil;

  const transfer = (field: (name: string) => string) =>
    call('POST /conversations/:id/transfer', {
      params: { id: entry.id },
      body: { staffId: field('to') || null },
    });

  return (
    <FormDialog title="Transfer to" action="Transfer" onSubmit={transfer} onClose={onClose}>
      <Loaded resource={roster} what="the team">
        {({ staff }) => (
          <fieldset
            class="recipients"
            aria-label="Recipient"
            onChange={({ target }) => choose((target as HTMLInputElement).value)}
          >
            {staff
              .filter(({ id }) => id !== entry.assignee?.id)
              .sort(onlineFirst)
              .map((colleague) => (
                <label key={colleague.id} class="identity">
                  <Avatar name={colleague.name} presence={presenceOf(colleague)} />
                  <div>
                    <b>{colleague.id === me.id ? `${colleague.name} (you)` : colleague.name}</b>
                    <small>
                      {PRESENCE_NAMES[presenceOf(colleague)]} ·{' '}
                      {counted(colleague.conversations, 'conversation')}
                    </small>
                  </div>
                  <input type="radio" name="to" value={colleague.id} required />
                </label>
              ))}
            {entry.list !== 'waiting' && (
              <label class="identity">
                <span class="avatar">
                  <Icon name="inbox" />
                </span>
                <div>
                  <b>The queue</b>
                  <small>For whoever is free next</small>
                </div>
                <input type="radio" name="to" value="" required />
              </label>
            )}
          </fieldset>
        )}
      </Loaded>
      {isLeftWaiting && (
        <Callout>
          The customer is waiting in the chat. Unless they leave or get a reply, it soon returns to the queue.
        </Callout>
      )}
    </FormDialog>
  );
}
