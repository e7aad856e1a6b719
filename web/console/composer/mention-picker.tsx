import type { Colleague } from '../../../server/protocol/desk.ts';
import { PRESENCE_NAMES, presenceOf } from '../team/presence.ts';
import { colleaguesFor } from './mentioned.ts';
import type { Trigger } from './trigger.ts';
import { usePicker } from './use-picker.tsx';

/** The picker of the colleagues who match what follows an `@`. The space that ends a picked name closes it. */
export function useMentionPicker(
  at: Trigger | undefined,
  colleagues: Colleague[],
  onPick: (colleague: Colleague, at: Trigger) => void,
) {
  const isComplete = colleagues.some(({ name }) => `${name} ` === at?.query);

  return usePicker({
    label: 'Colleagues',
    trigger: at,
    options: at && !isComplete ? colleaguesFor(at.query, colleagues) : [],
    onPick,
    draw: (colleague) => (
      <>
        <b dir="auto">{colleague.name}</b>{' '}
        <span>
          {colleague.email} · {PRESENCE_NAMES[presenceOf(colleague)]}
        </span>
      </>
    ),
  });
}
