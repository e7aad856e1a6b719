import type { ComponentChildren } from 'preact';
import { keysOf, SHORTCUTS, type Shortcut } from '../browser/shortcuts.ts';
import { Icon, type IconName } from './icon.tsx';

export type ButtonKind = 'plain' | 'primary' | 'quiet' | 'danger';

interface ButtonProps {
  kind?: ButtonKind;
  type?: 'button' | 'submit';
  icon?: IconName;
  /** The accessible name, for a button whose text is absent or can be hidden. */
  label?: string;
  shortcut?: Shortcut;
  disabled?: boolean;
  /** Whether the button's command is running. Unlike `disabled`, this keeps the keyboard's focus. */
  isBusy?: boolean;
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const {
    kind = 'plain',
    type = 'button',
    icon,
    label,
    shortcut,
    disabled,
    isBusy,
    onClick,
    children,
  } = props;
  const hint = [label, shortcut && `(${keysOf(SHORTCUTS[shortcut])})`].filter(Boolean).join(' ');

  function press(event: MouseEvent): void {
    // A command can end between the halves of a double click, leaving Resolve where Claim was.
    if (event.detail > 1 && isBusy !== undefined) event.preventDefault();
    else onClick?.();
  }

  return (
    <button
      type={type}
      class={`button ${kind}`}
      aria-label={label}
      aria-disabled={isBusy || undefined}
      title={hint || undefined}
      disabled={disabled}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
