import { useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { useShortcuts } from '../browser/shortcuts.ts';
import { customerName, holderName, isColleagues } from '../format/names.ts';
import { AssigneeBadge, WaitBadge } from '../inbox/badges.tsx';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { TransferDialog } from './transfer-dialog.tsx';

interface ConversationHeaderProps {
  entry: Entry;
  /** The id of the newest message that was on screen. The server refuses to resolve if a later one has come. */
  seenId: string;
  backTo: string;
  onChanged(): Promise<void>;
  /** Called as the user claims or reopens the conversation. */
  onTaken(): void;
  onDetails(): void;
}

const ENDINGS = { release: 'Give back', resolve: 'Resolve' };

type Ending = keyof typeof ENDINGS;

type Verb = Ending | 'transfer' | 'claim' | 'reopen';

const BUTTONS: { shortcut: Verb; text: string; label?: string; icon?: IconName }[] = [
  { shortcut: 'transfer', text: 'Transfer', icon: 'transfer' },
  { shortcut: 'release', text: 'Give back', label: 'Give back to the bot', icon: 'bot' },
  { shortcut: 'resolve', text: 'Resolve', icon: 'check' },
  { shortcut: 'claim', text: 'Claim' },
  { shortcut: 'reopen', text: 'Reopen', icon: 'undo' },
];

export function ConversationHeader({
  entry,
  seenId,
  backTo,
  onChanged,
  onTaken,
  onDetails,
}: ConversationHeaderProps) {
  const { call, me } = useDesk();
  const { run, isBusy } = useCommand();
  const [asking, setAsking] = useState<'transfer' | Ending>();
  const close = () => setAsking(undefined);
  const { id, list } = entry;

  const params = { id };

  const take = (verb: 'claim' | 'reopen') => () => {
    // Done first, so that the words typed next are not taken for shortcuts.
    onTaken();
    void run(() => call(`POST /conversations/:id/${verb}`, { params }).finally(onChanged));
  };

  const end = (verb: Ending) =>
    (verb === 'resolve'
      ? call('POST /conversations/:id/resolve', { params, body: { upTo: seenId || undefined } })
      : call('POST /conversations/:id/release', { params })
    ).finally(onChanged);

  // A reply begun outside the box is a run of shortcuts, and must not end what is not yet the writer's.
  const needsAsking = list === 'waiting' || isColleagues(entry, me);
  const endOrAsk = (verb: Ending) => () => (needsAsking ? setAsking(verb) : run(() => end(verb)));

  const actions = {
    claim: (list === 'waiting' || list === 'bot') && take('claim'),
    transfer: list !== 'resolved' && (() => setAsking('transfer')),
    release: (list === 'waiting' || list === 'assigned') && endOrAsk('release'),
    resolve: list !== 'resolved' && endOrAsk('resolve'),
    reopen: list === 'resolved' && take('reopen'),
  };
  useShortcuts(actions);
  const foremost = (['claim', 'reopen', 'resolve'] as const).find((verb) => actions[verb]);

  return (
    <header class="conversation-header">
      <Link class="button quiet back" href={backTo} aria-label="Back to the list">
        <Icon name="back" />
      </Link>
      <div class="who">
        <h2 dir="auto">{customerName(entry)}</h2>
        <div class="badges">
          <AssigneeBadge entry={entry} />
          <WaitBadge entry={entry} />
        </div>
      </div>

      <div class="actions">
        {BUTTONS.map(({ shortcut, text, label = text, icon }) => {
          const onClick = actions[shortcut];
          if (!onClick) return null;
          return (
            <Button
              key={shortcut}
              icon={icon}
              label={label}
              shortcut={shortcut}
              onClick={onClick}
              kind={shortcut === foremost ? 'primary' : 'plain'}
              isBusy={shortcut === 'transfer' ? undefined : isBusy}
            >
              {text}
            </Button>
          );
        })}
        <Button
          kind="quiet"
          icon="panel"
          label="Show or hide the details"
          shortcut="details"
          onClick={onDetails}
        />
      </div>

      {asking === 'transfer' && <TransferDialog entry={entry} onClose={close} />}
      {asking && asking !== 'transfer' && (
        <FormDialog
          title={`${ENDINGS[asking]} this conversation?`}
          action={ENDINGS[asking]}
          onSubmit={() => end(asking)}
          onClose={close}
        >
          <p>
            {list === 'assigned'
              ? `${holderName(entry)} has it.`
              : `${customerName(entry)} is waiting for a person, and would lose their place.`}
          </p>
        </FormDialog>
      )}
    </header>
  );
}
