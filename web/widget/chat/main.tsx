import { render } from 'preact';
import type { ChatModule } from '../bridge.ts';
import { languageOf } from '../language.ts';
import { adoptStyles } from '../stylesheet.ts';
import { ChatContext } from '../view/context.ts';
import { Panel } from '../view/panel.tsx';
import { presentationOf } from '../view/presentation.ts';
import css from '../view/styles.css?inline';
import { firstWords, loadedWords, loadWords } from '../words/load.ts';
import { createConversation } from './conversation.ts';
import { unreadCount } from './state.ts';

export const mountChat: ChatModule['mountChat'] = (host) => {
  const container = host.frame.appendChild(document.createElement('div'));
  const removeStyles = adoptStyles(host.root, css);
  let presentation = presentationOf(host.settings, firstWords);
  let open = false;

  const conversation = createConversation(host, () => presentation.format.locale, draw);
  document.addEventListener('visibilitychange', draw);
  window.addEventListener('online', followLanguage);
  conversation.reconnect();
  void followLanguage();

  /** Loads the words of the settings' language, if they are not here yet. */
  async function followLanguage(): Promise<void> {
    const language = languageOf(presentation.settings.locale);
    if (loadedWords(language)) return;

    await loadWords(host.origin, language);
    presentation = presentationOf(presentation.settings, presentation.own);
    if (open) draw();
  }

  function draw(): void {
    if (open && !document.hidden) conversation.markRead();
    const state = conversation.state();
    const focused = host.root.activeElement;
    container.lang = presentation.own.language;

    render(
      open && (
        <ChatContext.Provider value={{ ...presentation, state, conversation }}>
          <Panel onClose={host.onClose} />
        </ChatContext.Provider>
      ),
      container,
    );

    // A control that has gone would take the keyboard's place in the chat with it.
    if (focused && !focused.isConnected) focus('[role=log]');
    host.onUnread(unreadCount(state));
  }

  function focus(selector: string): void {
    container.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  return {
    setOpen(wanted) {
      open = wanted;
      if (open) void followLanguage();
      draw();
      // On a touch screen the keyboard would rise over the conversation before it had been read.
      focus(matchMedia('(pointer: coarse)').matches ? '[role=log]' : 'textarea');
    },
    setDraft: (text) => conversation.setDraft({ text }),
    setSettings(settings) {
      const { locale } = presentation.format;
      presentation = presentationOf(settings, presentation.own);
      void followLanguage();
      // The service learns the locale from the handshake.
      if (presentation.format.locale !== locale) conversation.reconnect();
      draw();
    },
    destroy() {
      open = false;
      document.removeEventListener('visibilitychange', draw);
      window.removeEventListener('online', followLanguage);
      conversation.close();
      render(null, container);
      container.remove();
      removeStyles();
    },
  };
};
