import { render } from 'preact';
import type { ChatModule } from '../bridge.ts';
import { adoptStyles } from '../stylesheet.ts';
import { createFormat } from '../view/format.ts';
import { Panel } from '../view/panel.tsx';
import css from '../view/styles.css?inline';
import { openConversation } from './conversation.ts';
import { INITIAL_STATE } from './state.ts';

export const mountChat: ChatModule['mountChat'] = (host) => {
  const container = host.root.appendChild(document.createElement('div'));
  const removeStyles = adoptStyles(host.root, css);
  const format = createFormat(host.locale);
  let state = INITIAL_STATE;
  let open = false;

  const conversation = openConversation({ ...host, locale: format.locale }, (next) => {
    state = next;
    draw();
  });

  function draw(): void {
    const panel = <Panel state={state} conversation={conversation} format={format} onClose={host.onClose} />;
    const focused = host.root.activeElement;
    render(open ? panel : null, container);

    // A control that has gone would take the keyboard's place in the chat with it.
    if (focused && !focused.isConnected) container.querySelector<HTMLElement>('[role=log]')?.focus();
  }

  return {
    setOpen(wanted) {
      open = wanted;
      draw();
      container.querySelector('textarea')?.focus();
    },
    setDraft: conversation.setDraft,
    destroy() {
      open = false;
      draw();
      conversation.close();
      container.remove();
      removeStyles();
    },
  };
};
