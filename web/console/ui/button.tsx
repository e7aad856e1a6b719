import type { ComponentChildren } from 'preact';
import { SHORTCUTS, type Shortcut } from '../browser/shortcuts.ts';
import { Icon, type IconName } from './icon.tsx';

export type ButtonKind = 'plain' | 'primary' | 'quiet' | 'danger';

interface ButtonProps {
  kind?: ButtonKind;
  type?: 'button' | 'submit';
  icon?: IconName;
  /** Its name, where it has no text or the text can be hidden. */
  label?: string;
  shortcut?: Shortcut;
  disabled?: boolean;
  /** For a button that runs a command. Unlike `disabled`, it keeps the keyboard's focus. */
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
  const hint = [label, shortcut && `(${SHORTCUTS[shortcut].key.toUpperCase()})`].filter(Boolean).join(' ');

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
