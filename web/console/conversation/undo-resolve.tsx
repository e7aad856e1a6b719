import { useState } from 'preact/hooks';
import type { Entry } from '../../../server/protocol/desk.ts';
import { useShortcuts } from '../browser/shortcuts.ts';
import { customerName } from '../format/names.ts';
import { counted } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useEvent } from '../service/use-event.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { useHasUnsentReply } from './use-has-unsent-reply.ts';

/** Resolves that follow each other this closely were one action, as in bulk. */
const SAME_ACTION_MS = 1_000;

const undoUntilMs = ({ resolving }: Entry) => Date.parse(resolving?.undoUntil ?? '');

function ofLatestAction(resolved: Entry[]): Entry[] {
  const times = resolved.map(undoUntilMs).sort((left, right) => left - right);
  const firstMs = times.findLast((atMs, index) => atMs - (times[index - 1] ?? 0) > SAME_ACTION_MS) ?? 0;
  return resolved.filter((entry) => undoUntilMs(entry) >= firstMs);
}

/**
 * Offers to undo the user's latest resolve for as long as the service allows it. It follows the inbox's changes, so it
 * serves every way of resolving.
 */
export function UndoResolve() {
  const { call, me, notify } = useDesk();
  const { run, isBusy } = useCommand();
  const [resolved, setResolved] = useState<Entry[]>([]);

  useEvent('disconnect', () => setResolved([]));
  useEvent('inbox:changed', ({ changed }) => {
    const entries = new Map(changed.map(({ conversation }) => [conversation.id, conversation]));
    for (const before of resolved) {
      const { list, latest } = entries.get(before.id) ?? before;
      if (list !== 'resolved' && latest?.author === 'customer' && latest.at !== before.latest?.at)
        notify(`${customerName(before)} wrote again, so the conversation stays open.`, 'bad');
    }

    const mine = [...entries.values()].filter(({ resolving }) => resolving?.by.id === me.id);
    setResolved((earlier) => [...earlier.filter(({ id }) => !entries.has(id)), ...mine]);
  });

  const offered = ofLatestAction(resolved);
  const [first] = offered;

  const undo = () =>
    run(async () => {
      const ids = offered.map(({ id }) => id);
      const { undone } = await call('POST /resolves/undo', { body: { ids } });
      const late = ids.length - undone.length;
      if (late === 0) notify('Undone. Nothing was sent.');
      else notify(`It is too late for ${counted(late, 'conversation')}. Use Reopen.`, 'bad');
    });
  useShortcuts({ undo: first !== undefined && undo });

  if (!first) return null;
  return (
    <>
      <p class="undo">
        <Icon name="check" />
        <span>
          Resolved{' '}
          <bdi>{offered.length > 1 ? counted(offered.length, 'conversation') : customerName(first)}</bdi>
        </span>
        <Button shortcut="undo" isBusy={isBusy} onClick={undo}>
          Undo
        </Button>
      </p>
      {offered.map((entry) => (
        <UnsentWarning key={entry.id} entry={entry} />
      ))}
    </>
  );
}

function UnsentWarning({ entry }: { entry: Entry }) {
  if (!useHasUnsentReply(entry.id)) return null;
  return (
    <p data-tone="bad">
      <Icon name="alert" />
      <span>
        Your reply to <bdi>{customerName(entry)}</bdi> has not been sent.
      </span>
    </p>
  );
}
