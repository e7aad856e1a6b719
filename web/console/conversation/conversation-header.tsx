import { useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { useShortcuts } from '../browser/shortcuts.ts';
import { customerName, holderName, isColleagues } from '../format/names.ts';
import { AssigneeBadge, SnoozeBadge, WaitBadge } from '../inbox/badges.tsx';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { Button } from '../ui/button.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Icon, type IconName } from '../ui/icon.tsx';
import { Badge } from '../ui/marks.tsx';
import { SnoozeDialog } from './snooze-dialog.tsx';
import { TransferDialog } from './transfer-dialog.tsx';
import { useHasUnsentReply } from './use-has-unsent-reply.ts';

interface ConversationHeaderProps {
  entry: Entry;
  /** The id of the newest message that was on screen. The server refuses to resolve if a later one has come. */
  seenId: string;
  backTo: string;
  /** The conversation was opened to write first, and has no message yet. */
  isUnwritten: boolean;
  onChanged(): Promise<void>;
  /** Called as the user claims or reopens the conversation. */
  onTaken(): void;
  onDetails(): void;
}

const ENDINGS = { release: 'Give back', resolve: 'Resolve' };

type Ending = keyof typeof ENDINGS;

const OUTCOMES: Record<Ending, string> = {
  release: 'The bot answers the customer from now on.',
  resolve: 'You can undo this for a few seconds.',
};

type Verb = Ending | 'transfer' | 'unsnooze' | 'claim' | 'reopen';

const BUTTONS: { verb: Verb; text: string; label?: string; icon?: IconName }[] = [
  { verb: 'unsnooze', text: 'Unsnooze', icon: 'clock' },
  { verb: 'transfer', text: 'Transfer', icon: 'transfer' },
  { verb: 'release', text: 'Give back', label: 'Give back to the bot', icon: 'bot' },
  { verb: 'resolve', text: 'Resolve', icon: 'check' },
  { verb: 'claim', text: 'Claim' },
  { verb: 'reopen', text: 'Reopen', icon: 'undo' },
];

export function ConversationHeader({
  entry,
  seenId,
  backTo,
  isUnwritten,
  onChanged,
  onTaken,
  onDetails,
}: ConversationHeaderProps) {
  const { call, me } = useDesk();
  const { run, isBusy } = useCommand();
  const [asking, setAsking] = useState<'transfer' | 'snooze' | Ending>();
  const close = () => setAsking(undefined);
  const { id, list } = entry;

  const hasUnsentReply = useHasUnsentReply(id);

  const params = { id };
  const upTo = seenId || undefined;

  const take = (verb: 'claim' | 'reopen') => () => {
    // Done first, so that the words typed next are not taken for shortcuts.
    onTaken();
    void run(() => call(`POST /conversations/:id/${verb}`, { params }).finally(onChanged));
  };

  const end = (verb: Ending) =>
    (verb === 'resolve'
      ? call('POST /conversations/:id/resolve', { params, body: { upTo } })
      : call('POST /conversations/:id/release', { params })
    ).finally(onChanged);

  const snooze = (until: string) =>
    call('POST /conversations/:id/snooze', { params, body: { until, upTo } }).finally(onChanged);
  const unsnooze = () => run(() => call('POST /conversations/:id/unsnooze', { params }).finally(onChanged));

  const warnings = [
    hasUnsentReply && 'Your reply has not been sent.',
    list === 'waiting' && `${customerName(entry)} is waiting for a person, and would lose their place.`,
    isColleagues(entry, me) && `${holderName(entry)} has it.`,
  ].filter(Boolean);
  const ask = (question: typeof asking) => () => setAsking(question);
  const endOrAsk = (verb: Ending) => (warnings.length > 0 ? ask(verb) : () => run(() => end(verb)));

  const isOpen = list !== 'resolved' && !isUnwritten;
  const mayRelease = list === 'waiting' || list === 'assigned';
  const actions = {
    claim: isOpen && (list === 'waiting' || list === 'bot') && take('claim'),
    unsnooze: list === 'snoozed' && unsnooze,
    transfer: isOpen && ask('transfer'),
    release: mayRelease && endOrAsk('release'),
    resolve: isOpen && endOrAsk('resolve'),
    reopen: list === 'resolved' && take('reopen'),
  };
  useShortcuts({
    claim: actions.claim,
    transfer: actions.transfer,
    snooze: isOpen && ask('snooze'),
    release: mayRelease && ask('release'),
    askToResolve: isOpen && ask('resolve'),
    resolve: actions.resolve,
    reopen: actions.reopen,
  });
  const foremost = (['claim', 'reopen', 'resolve'] as const).find((verb) => actions[verb]);

  return (
    <header class="conversation-header">
      <Link class="button quiet back" href={backTo} aria-label="Back to the list">
        <Icon name="back" />
      </Link>
      <div class="who">
        <h2 dir="auto">{customerName(entry)}</h2>
        <div class="badges">
          {isUnwritten ? <Badge icon="pencil">Not sent yet</Badge> : <AssigneeBadge entry={entry} />}
          <WaitBadge entry={entry} />
          <SnoozeBadge entry={entry} />
        </div>
      </div>

      <div class="actions">
        {isOpen && (
          <Button kind="quiet" icon="moon" label="Snooze" shortcut="snooze" onClick={ask('snooze')} />
        )}
        {BUTTONS.map(({ verb, text, label = text, icon }) => {
          const onClick = actions[verb];
          if (!onClick) return null;
          return (
            <Button
              key={verb}
              icon={icon}
              label={label}
              shortcut={verb === 'unsnooze' ? undefined : verb}
              onClick={onClick}
              kind={verb === foremost ? 'primary' : 'plain'}
              isBusy={verb === 'transfer' ? undefined : isBusy}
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
      {asking === 'snooze' && <SnoozeDialog entry={entry} onSnooze={snooze} onClose={close} />}
      {(asking === 'resolve' || asking === 'release') && (
        <FormDialog
          title={`${ENDINGS[asking]} this conversation?`}
          action={ENDINGS[asking]}
          onSubmit={() => end(asking)}
          onClose={close}
        >
          <p>{warnings.join(' ') || OUTCOMES[asking]}</p>
        </FormDialog>
      )}
    </header>
  );
}
