import { useEffect } from 'preact/hooks';
import type { SavedReply } from '../../../server/protocol/desk.ts';
import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { effectsOf } from '../saved-replies/effects.ts';
import { useQuery } from '../service/use-resource.ts';
import { repliesFor } from './slash.ts';
import type { Trigger } from './trigger.ts';
import { usePicker } from './use-picker.tsx';

/** The picker of the saved replies that match what follows a `/`. */
export function useSavedReplyPicker(
  slash: Trigger | undefined,
  onPick: (reply: SavedReply, slash: Trigger) => void,
) {
  const saved = useQuery('GET /saved-replies');
  const options = slash && repliesFor(slash, saved.data?.savedReplies ?? []);

  useEffect(() => {
    if (slash) void saved.reload();
  }, [slash === undefined]);

  return usePicker({
    label: 'Saved replies',
    trigger: options && slash,
    options: options ?? [],
    onPick,
    draw: (reply) => (
      <>
        <b>
          {reply.title} <small>{effectsOf(reply)}</small>
        </b>{' '}
        <span>{reply.text}</span>
      </>
    ),
    none: (
      <>
        {saved.error?.message ?? 'No saved reply matches.'} <kbd>Esc</kbd> keeps your text as it is.{' '}
        <Link href={paths.savedReplies()}>Add one</Link>
      </>
    ),
  });
}
