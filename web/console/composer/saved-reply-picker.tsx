import { useEffect, useId, useState } from 'preact/hooks';
import type { SavedReply } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useQuery } from '../service/use-resource.ts';
import { matching, type Slash } from './slash.ts';

/**
 * The saved replies that match a `/word`. The focus stays in the text box, which takes `boxProps`
 * and offers each key to `takesKey` first.
 */
export function useSavedReplyPicker(
  slash: Slash | undefined,
  onPick: (reply: SavedReply, slash: Slash) => void,
) {
  const saved = useQuery('GET /saved-replies');
  const listId = useId();
  const [steps, setSteps] = useState(0);
  const [dismissedAt, setDismissedAt] = useState<number>();

  const open = slash?.start === dismissedAt ? undefined : slash;
  const options = open ? matching(saved.data?.savedReplies ?? [], open.query) : [];
  const active = options.at(steps % options.length);
  const idOf = (reply: SavedReply) => `${listId}-${reply.id}`;

  useEffect(() => setSteps(0), [slash?.query]);
  useEffect(() => {
    if (slash) void saved.reload();
    else setDismissedAt(undefined);
  }, [slash === undefined]);
  useEffect(() => {
    if (active) document.getElementById(idOf(active))?.scrollIntoView({ block: 'nearest' });
  }, [active?.id]);

  function takesKey({ key, shiftKey }: KeyboardEvent): boolean {
    if (!open || shiftKey) return false;

    if (key === 'Escape') setDismissedAt(open.start);
    else if (active && key === 'ArrowDown') setSteps(steps + 1);
    else if (active && key === 'ArrowUp') setSteps(steps - 1);
    else if (active && (key === 'Enter' || key === 'Tab')) onPick(active, open);
    // Enter after a mistyped title must not send "/refnud" to the customer.
    else return key === 'Enter';
    return true;
  }

  const list = open && (
    <div class="picker">
      {active ? (
        <div id={listId} role="listbox" aria-label="Saved replies" tabIndex={0}>
          {options.map((reply) => (
            <button
              key={reply.id}
              id={idOf(reply)}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={reply === active}
              onClick={() => onPick(reply, open)}
            >
              <b>{reply.title}</b> <span>{reply.text}</span>
            </button>
          ))}
        </div>
      ) : (
        <p role="status">
          {saved.error?.message ?? 'No saved reply matches.'} <kbd>Esc</kbd> keeps your text as it is.{' '}
          <Link href={paths.savedReplies()}>Add one</Link>
        </p>
      )}
    </div>
  );

  const boxProps = active && { 'aria-controls': listId, 'aria-activedescendant': idOf(active) };
  return { list, boxProps, takesKey };
}
