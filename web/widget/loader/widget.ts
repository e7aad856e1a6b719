import type { BootOptions, Verbs } from '../api.ts';
import type { Chat, ChatModule } from '../bridge.ts';
import { createLauncher } from './launcher.ts';
import { createMemory } from './memory.ts';

/** One customer's stay, from `boot` to the next `boot` or `shutdown`. */
interface Visit {
  options: BootOptions;
  chat?: Chat;
  /** Text for the draft, until there is a chat to take it. */
  prefill?: string;
}

export function createWidget(origin: string): Verbs {
  const memory = createMemory(origin);
  const launcher = createLauncher(() => setOpen(!open));
  let visit: Visit | undefined;
  let open = false;
  let failedLoads = 0;

  async function loadChat(): Promise<void> {
    // Browsers remember a failed import, so another try needs another address.
    const url = `${origin}/widget/chat.js${failedLoads ? `?try=${failedLoads}` : ''}`;
    const code: ChatModule | undefined = await import(/* @vite-ignore */ url).catch(console.error);
    launcher.setLoadFailed(open && !code);
    if (!code) {
      failedLoads += 1;
      setOpen(false);
      return;
    }

    if (!visit) return;
    visit.chat ??= code.mountChat({ ...visit.options, origin, root: launcher.root, memory, onClose: hide });
    visit.chat.setOpen(open);
    if (visit.prefill) visit.chat.setDraft(visit.prefill);
    visit.prefill = undefined;
  }

  function setOpen(wanted: boolean): void {
    if (!visit) return;
    open = wanted;
    launcher.setOpen(open);
    if (open) void loadChat();
    else visit.chat?.setOpen(false);
  }

  function hide(): void {
    setOpen(false);
  }

  function replaceVisit(next?: Visit): void {
    visit?.chat?.destroy();
    visit = next;
    launcher.setVisible(Boolean(next));
  }

  return {
    boot(options = {}) {
      replaceVisit({ options });
      // Otherwise the last guest's conversation would come back when this customer signs out.
      if (options.identity) memory.set('resumeToken');

      const resumable = memory.get('underWay') && (options.identity || memory.get('resumeToken'));
      if (open || resumable) void loadChat();
    },
    shutdown() {
      hide();
      replaceVisit();
      memory.set('resumeToken');
      memory.set('underWay');
    },
    show: () => setOpen(true),
    hide,
    showNewMessage(text) {
      if (visit && typeof text === 'string') visit.prefill = text;
      setOpen(true);
    },
  };
}
