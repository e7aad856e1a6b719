import type { ComponentChildren } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { counted } from '../format/numbers.ts';
import type { Trigger } from './trigger.ts';

interface PickerProps<Option> {
  label: string;
  /** Undefined while nothing asks for the picker. */
  trigger: Trigger | undefined;
  options: Option[];
  draw(option: Option): ComponentChildren;
  onPick(option: Option, trigger: Trigger): void;
  /** Shown when no option matches. Without it, the picker then closes. */
  none?: ComponentChildren;
}

/** A list of choices above the text box. The focus stays in the box, which takes `boxProps` and offers each key to `takesKey` first. */
export function usePicker<Option extends { id: string }>(props: PickerProps<Option>) {
  const { label, trigger, options, draw, onPick, none } = props;
  const listId = useId();
  const [steps, setSteps] = useState(0);
  const [dismissedAt, setDismissedAt] = useState<number>();

  const open = trigger?.start !== dismissedAt && (options.length > 0 || none) ? trigger : undefined;
  const active = open && options.at(steps % options.length);
  const idOf = (option: Option) => `${listId}-${option.id}`;

  useEffect(() => setSteps(0), [trigger?.query]);
  useEffect(() => setDismissedAt((at) => (trigger ? at : undefined)), [trigger === undefined]);
  useEffect(() => {
    if (active) document.getElementById(idOf(active))?.scrollIntoView({ block: 'nearest' });
  }, [active?.id]);

  /** Picks the marked option, if there is one. Returns whether the picker is open, in which case nothing may be sent. */
  function accept(): boolean {
    if (open && active) onPick(active, open);
    return open !== undefined;
  }

  function takesKey({ key, shiftKey }: KeyboardEvent): boolean {
    if (!open || shiftKey) return false;

    if (key === 'Escape') setDismissedAt(open.start);
    else if (active && key === 'ArrowDown') setSteps(steps + 1);
    else if (active && key === 'ArrowUp') setSteps(steps - 1);
    // Enter after a mistyped title must not send "/refnud" to the customer.
    else return (key === 'Enter' || (key === 'Tab' && active !== undefined)) && accept();
    return true;
  }

  const list = open && (
    <div class="picker">
      {active ? (
        <div id={listId} role="listbox" aria-label={label} tabIndex={0}>
          {options.map((option) => (
            <button
              key={option.id}
              id={idOf(option)}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={option === active}
              onClick={() => onPick(option, open)}
            >
              {draw(option)}
            </button>
          ))}
        </div>
      ) : (
        <p role="status">{none}</p>
      )}
    </div>
  );

  const announcement =
    active && `${label}: ${counted(options.length, 'choice')}. Use the arrow keys and Enter.`;
  const boxProps = active && {
    'aria-autocomplete': 'list' as const,
    'aria-controls': listId,
    'aria-activedescendant': idOf(active),
  };
  return { list, announcement, boxProps, takesKey, accept };
}
