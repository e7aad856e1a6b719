import { useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { useShortcuts } from '../browser/shortcuts.ts';
import { customerName } from '../format/names.ts';
import { StandingBadge, WaitBadge } from '../inbox/standing.tsx';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { TransferDialog } from './transfer-dialog.tsx';

interface ConversationHeaderProps {
  entry: Entry;
  /** Of the newest item on screen. The server will not resolve over a message that came after it. */
  newestId: string | undefined;
  backTo: string;
  onChanged(): Promise<void>;
  /** It has become the caller's, by a claim or a reopening. */
  onTaken(): void;
  onDetails(): void;
}

export function ConversationHeader({
  entry,
  newestId,
  backTo,
  onChanged,
  onTaken,
  onDetails,
}: ConversationHeaderProps) {
  const { call } = useDesk();
  const { run, isBusy } = useCommand();
  const [isTransferring, setTransferring] = useState(false);
  const { id, list } = entry;

  const params = { id };
  const move = (request: () => Promise<unknown>) => () => run(() => request().finally(onChanged));

  const take = (verb: 'claim' | 'reopen') =>
    move(() => {
      // Done first, so that the words typed next are not taken for shortcuts.
      onTaken();
      return call(`POST /conversations/:id/${verb}`, { params });
    });
  const release = move(() => call('POST /conversations/:id/release', { params }));
  const resolve = move(() => call('POST /conversations/:id/resolve', { params, body: { upTo: newestId } }));

  const actions = {
    claim: (list === 'waiting' || list === 'bot') && take('claim'),
    transfer: list !== 'resolved' && (() => setTransferring(true)),
    release: (list === 'waiting' || list === 'assigned') && release,
    resolve: list !== 'resolved' && resolve,
    reopen: list === 'resolved' && take('reopen'),
  };
  useShortcuts(actions);

  return (
    <header class="conversation-header">
      <Link class="button quiet back" href={backTo} aria-label="Back to the list">
        <Icon name="back" />
      </Link>
      <div class="who">
        <h2 dir="auto">{customerName(entry)}</h2>
        <div class="badges">
          <StandingBadge entry={entry} />
          <WaitBadge entry={entry} />
        </div>
      </div>

      <div class="actions">
        {actions.transfer && (
          <Button icon="transfer" label="Transfer" shortcut="transfer" onClick={actions.transfer}>
            Transfer
          </Button>
        )}
        {actions.release && (
          <Button
            icon="bot"
            label="Give back to the bot"
            shortcut="release"
            isBusy={isBusy}
            onClick={actions.release}
          >
            Give back
          </Button>
        )}
        {actions.resolve && (
          <Button
            kind={actions.claim ? 'plain' : 'primary'}
            icon="check"
            label="Resolve"
            shortcut="resolve"
            isBusy={isBusy}
            onClick={actions.resolve}
          >
            Resolve
          </Button>
        )}
        {actions.claim && (
          <Button kind="primary" label="Claim" shortcut="claim" isBusy={isBusy} onClick={actions.claim}>
            Claim
          </Button>
        )}
        {actions.reopen && (
          <Button
            kind="primary"
            icon="undo"
            label="Reopen"
            shortcut="reopen"
            isBusy={isBusy}
            onClick={actions.reopen}
          >
            Reopen
          </Button>
        )}
        <Button
          kind="quiet"
          icon="panel"
          label="Show or hide the details"
          shortcut="details"
          onClick={onDetails}
        />
      </div>

      {isTransferring && <TransferDialog entry={entry} onClose={() => setTransferring(false)} />}
    </header>
  );
}
