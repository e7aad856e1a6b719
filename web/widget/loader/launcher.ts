import { ENGLISH_LAUNCHER } from '../../../server/protocol/widget.ts';
import type { Settings } from '../bridge.ts';
import { textOn } from '../color.ts';
import { languageOf } from '../language.ts';
import { adoptStyles } from '../stylesheet.ts';
import css from './launcher.css?inline';

export interface LauncherState {
  /** Absent after a shutdown, when there is no launcher. */
  settings?: Settings;
  open: boolean;
  unread: number;
  loadFailed: boolean;
}

const MOST_UNREAD_SHOWN = 9;

function add(parent: ParentNode, tag: string): HTMLElement {
  return parent.appendChild(document.createElement(tag));
}

export function createLauncher(origin: string, onPress: () => void) {
  const host = document.createElement('holdline-chat');
  const root = host.attachShadow({ mode: 'open' });
  adoptStyles(root, css);

  const frame = add(root, 'div');
  const button = add(frame, 'button');
  const failure = add(frame, 'p');
  button.className = 'launcher';
  button.onclick = onPress;
  failure.className = 'load-failure';
  failure.setAttribute('role', 'alert');

  // Beside the body, so that it survives a page that replaces its body; after it, for the tab order.
  const attach = () => document.body && !host.isConnected && document.documentElement.append(host);
  document.addEventListener('DOMContentLoaded', attach);

  // English stands in until another language's words arrive.
  let words = ENGLISH_LAUNCHER;
  frame.lang = 'en';

  function draw(state: LauncherState): void {
    const { settings, unread } = state;
    attach();
    frame.hidden = !settings;
    if (!settings) return;

    const language = languageOf(settings.locale);
    // With the address written inside `import`, Vite would add its preloading code to the loader.
    const url = `${origin}/widget/launcher.js?language=${language}`;
    if (frame.lang !== language)
      import(/* @vite-ignore */ url)
        .then((file) => {
          if (frame.lang === language) words = file.default;
          draw(state);
        })
        .catch(console.error);
    frame.lang = language;
    frame.className = settings.position === 'left' ? 'left' : 'right';
    frame.style.cssText = `--brand:${settings.color};--on-brand:${textOn(settings.color)}`;

    button.setAttribute('aria-label', unread ? `${words.label}, ${unread}${words.unread}` : words.label);
    button.setAttribute('aria-expanded', `${state.open}`);
    button.dataset.unread = unread > MOST_UNREAD_SHOWN ? `${MOST_UNREAD_SHOWN}+` : `${unread}`;
    failure.textContent = state.loadFailed ? words.loadFailed : '';
  }

  return { root, frame, button, draw };
}
