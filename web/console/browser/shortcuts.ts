import { useListener } from './use-listener.ts';
import { usePreferences } from './use-preferences.ts';
import { hasControl } from './use-typing-guard.ts';

interface Binding {
  key: string;
  withControl?: true;
  does: string;
}

/** A key without Ctrl may be part of a sentence typed outside the box, so none may end a conversation without asking. */
const BINDINGS = {
  next: { key: 'j', does: 'Next conversation' },
  previous: { key: 'k', does: 'Previous conversation' },
  search: { key: '/', does: 'Search' },
  filter: { key: 'f', does: 'Filter, or choose a saved view' },
  select: { key: 'x', does: 'Select for a bulk action' },
  waiting: { key: '1', does: 'Waiting' },
  mine: { key: '2', does: 'Mine' },
  assigned: { key: '3', does: 'All assigned' },
  bot: { key: '4', does: 'With the bot' },
  resolved: { key: '5', does: 'Resolved' },
  snoozed: { key: '6', does: 'Snoozed' },
  help: { key: '?', does: 'Show this list' },
  reply: { key: 'r', does: 'Write a reply' },
  note: { key: 'n', does: 'Write a note' },
  draft: { key: 'd', does: 'Have the model draft a reply' },
  claim: { key: 'c', does: 'Claim' },
  transfer: { key: 't', does: 'Transfer' },
  snooze: { key: 's', does: 'Snooze' },
  release: { key: 'b', does: 'Give back to the bot, after asking' },
  askToResolve: { key: 'e', does: 'Resolve, after asking' },
  resolve: { key: 'e', withControl: true, does: 'Resolve' },
  undo: { key: 'z', withControl: true, does: 'Undo a resolve' },
  reopen: { key: 'o', does: 'Reopen' },
  details: { key: 'i', does: 'Show or hide the details' },
} satisfies Record<string, Binding>;

export type Shortcut = keyof typeof BINDINGS;

export const SHORTCUTS: Record<Shortcut, Binding> = BINDINGS;

export const keysOf = ({ key, withControl }: Binding) => `${withControl ? 'Ctrl ' : ''}${key.toUpperCase()}`;

const TAKES_KEYS = 'input, textarea, select, dialog, [popover]';

/** Binds shortcuts while the component is shown. A handler of `false` is unavailable for now. */
export function useShortcuts(handlers: Partial<Record<Shortcut, (() => void) | false>>): void {
  const [{ shortcuts: areOn }] = usePreferences();

  useListener('keydown', (event) => {
    if (!areOn || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
    if (document.querySelector('dialog[open]')) return;

    for (const [name, handler] of Object.entries(handlers)) {
      const { key, withControl = false } = SHORTCUTS[name as Shortcut];
      if (!handler || key !== event.key.toLowerCase() || withControl !== hasControl(event)) continue;
      event.preventDefault();
      handler();
    }
  });
}
