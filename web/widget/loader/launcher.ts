import { adoptStyles } from '../stylesheet.ts';
import { launcherWords } from '../words.ts';
import css from './launcher.css?inline';

export interface Launcher {
  root: ShadowRoot;
  setVisible(visible: boolean): void;
  setOpen(open: boolean): void;
  setLoadFailed(failed: boolean): void;
}

export function createLauncher(onPress: () => void): Launcher {
  const host = document.createElement('holdline-chat');
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root, css);

  const button = document.createElement('button');
  button.className = 'launcher';
  button.setAttribute('aria-label', launcherWords.label);
  button.setAttribute('aria-expanded', 'false');
  button.onclick = onPress;

  const failure = document.createElement('p');
  failure.className = 'load-failure';
  failure.setAttribute('role', 'alert');
  root.append(button, failure);

  // Beside the body, so that it survives a page that replaces its body; after it, for the tab order.
  const attach = () => document.documentElement.append(host);
  if (document.body) attach();
  else document.addEventListener('DOMContentLoaded', attach);

  return {
    root,
    setVisible(visible) {
      button.hidden = !visible;
    },
    setOpen(open) {
      button.setAttribute('aria-expanded', String(open));
      if (!open && root.activeElement) button.focus();
    },
    setLoadFailed(failed) {
      failure.textContent = failed ? launcherWords.loadFailed : '';
    },
  };
}
