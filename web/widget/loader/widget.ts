import type { ServedSettings } from '../../../server/protocol/widget.ts';
import type { BootOptions, Verbs } from '../api.ts';
import type { Chat, ChatModule, Settings } from '../bridge.ts';
import { usableColor } from '../color.ts';
import { visitorLocale } from '../language.ts';
import { createMemory, GUEST } from '../memory.ts';
import { createLauncher, type LauncherState } from './launcher.ts';

/** For this long after its latest message, a conversation connects without a click, to receive replies. */
const UNDER_WAY_MS = 7 * 86_400_000;

const RETRY_LOAD_MS = 10_000;

export function createWidget(origin: string, served: ServedSettings): Verbs {
  const memory = createMemory(origin);
  const { root, frame, button, draw } = createLauncher(origin, () => setOpen(!state.open));
  const state: LauncherState = { open: false, unread: 0, loadFailed: false };
  /** Calls the page's listeners as events, so that one that throws disturbs nothing here. */
  const events = new EventTarget();
  let options: BootOptions = {};
  let code: ChatModule | undefined;
  let chat: Chat | undefined;
  /** Text for the draft, until there is a chat to take it. */
  let prefill: string | undefined;
  let failedLoads = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  const isUnderWay = () => Date.now() - Number(memory.get('activeAt')) < UNDER_WAY_MS;
  const wasGuest = () => memory.get('holder') === GUEST;

  // A tab that has never opened the chat must also hear of a sign-out, or of a page that clears all storage.
  addEventListener('storage', ({ key, oldValue, newValue }) => {
    if (!newValue && oldValue !== GUEST && (!key || key === `${memory.prefix}holder`)) onDisplaced();
  });

  async function loadChat(): Promise<void> {
    // Browsers remember a failed import, so another try needs another address.
    const url = `${origin}/widget/chat.js?language=${frame.lang}&try=${failedLoads}`;
    code ??= await import(/* @vite-ignore */ url).catch(console.error);
    state.loadFailed = state.open && !code;
    draw(state);
    if (!code) {
      failedLoads += 1;
      // A message may be waiting for the service to come back.
      clearTimeout(retry);
      retry = setTimeout(resume, RETRY_LOAD_MS);
      return hide();
    }

    const { settings } = state;
    if (!settings) return;
    chat ??= code.mountChat({
      origin,
      identity: options.identity,
      settings,
      root,
      frame,
      memory,
      onClose: hide,
      onUnread,
      onDisplaced,
    });
    if (prefill) chat.setDraft(prefill);
    prefill = undefined;
    chat.setOpen(state.open);
  }

  function setOpen(open: boolean): void {
    if (!state.settings) return;
    const hadFocus = root.activeElement;
    const isNews = open !== state.open;
    state.open = open;
    draw(state);

    if (open) void loadChat();
    else chat?.setOpen(false);
    if (!open && hadFocus) button.focus();
    if (isNews) events.dispatchEvent(new Event(open ? 'show' : 'hide'));
  }

  function hide(): void {
    setOpen(false);
  }

  function onUnread(count: number): void {
    if (count === state.unread) return;
    state.unread = count;
    draw(state);
    events.dispatchEvent(new Event('unread'));
  }

  function onDisplaced(): void {
    // A callback can say who is signed in now. A token only says who was.
    if (typeof options.identity === 'string') options.identity = undefined;
    hide();
    dropChat();
  }

  function dropChat(): void {
    chat?.destroy();
    chat = prefill = undefined;
    onUnread(0);
  }

  function configure(next: BootOptions): void {
    options = { ...next };
    const { color, locale, ...rest } = { ...served, ...options };
    const settings: Settings = {
      ...rest,
      color: usableColor(color, served.color),
      locale: locale || visitorLocale(),
    };
    state.settings = settings;
    draw(state);
    chat?.setSettings(settings);
  }

  function boot(next: BootOptions = {}): void {
    dropChat();
    configure(next);

    // Otherwise the last guest's conversation would come back when this customer signs out.
    // A callback may yet say that it is the same guest, which the chat finds out if it starts now.
    const mayBeGuest = typeof options.identity === 'function' && isUnderWay();
    if (options.identity && wasGuest() && !mayBeGuest) memory.reset();
    resume();
  }

  function resume(): void {
    if (state.open || (isUnderWay() && (options.identity || wasGuest()))) void loadChat();
  }

  return {
    boot,
    update(changes = {}) {
      if (state.settings) ('identity' in changes ? boot : configure)({ ...options, ...changes });
    },
    shutdown() {
      hide();
      dropChat();
      // Other tabs hear only of a change, so there must be a holder to remove.
      memory.set('holder', 'nobody');
      memory.reset();
      state.settings = undefined;
      draw(state);
    },
    show: () => setOpen(true),
    hide,
    showNewMessage(text) {
      if (typeof text === 'string') prefill = text;
      setOpen(true);
    },
    onShow: (listener) => events.addEventListener('show', () => listener()),
    onHide: (listener) => events.addEventListener('hide', () => listener()),
    onUnreadCountChange(listener) {
      const tell = () => listener(state.unread);
      events.addEventListener('unread', tell);
      queueMicrotask(tell);
    },
  };
}
