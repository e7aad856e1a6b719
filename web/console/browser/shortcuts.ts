import { useListener } from './use-listener.ts';
import { usePreferences } from './use-preferences.ts';

export const SHORTCUTS = {
  next: { key: 'j', does: 'Next conversation' },
  previous: { key: 'k', does: 'Previous conversation' },
  search: { key: '/', does: 'Search' },
  waiting: { key: '1', does: 'Waiting' },
  mine: { key: '2', does: 'Mine' },
  assigned: { key: '3', does: 'All assigned' },
  bot: { key: '4', does: 'With the bot' },
  resolved: { key: '5', does: 'Resolved' },
  help: { key: '?', does: 'Show this list' },
  reply: { key: 'r', does: 'Write a reply' },
  note: { key: 'n', does: 'Write a note' },
  draft: { key: 'd', does: 'Have the model draft a reply' },
  claim: { key: 'c', does: 'Claim' },
  transfer: { key: 't', does: 'Transfer' },
  release: { key: 'b', does: 'Give back to the bot' },
  resolve: { key: 'e', does: 'Resolve' },
  reopen: { key: 'o', does: 'Reopen' },
  details: { key: 'i', does: 'Show or hide the details' },
};

export type Shortcut = keyof typeof SHORTCUTS;

const TAKES_KEYS = 'input, textarea, select, dialog, [popover]';

/** Binds single-key shortcuts while the component is shown. A handler of `false` is unavailable for now. */
export function useShortcuts(handlers: Partial<Record<Shortcut, (() => void) | false>>): void {
  const [{ shortcuts: areOn }] = usePreferences();

  useListener('keydown', (event) => {
    if (!areOn || event.metaKey || event.ctrlKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(TAKES_KEYS)) return;
    if (document.querySelector('dialog[open]')) return;

    for (const [name, handler] of Object.entries(handlers)) {
      if (!handler || SHORTCUTS[name as Shortcut].key !== event.key.toLowerCase()) continue;
      event.preventDefault();
      handler();
    }
  });
}
