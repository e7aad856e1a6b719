/** All that the loader and the chat code know of each other. */
import type { BootOptions } from './api.ts';
import type { Memory } from './loader/memory.ts';

export interface ChatHost extends BootOptions {
  origin: string;
  root: ShadowRoot;
  memory: Memory;
  onClose(): void;
}

/** One customer's chat. The next customer gets a new one. */
export interface Chat {
  setOpen(open: boolean): void;
  setDraft(text: string): void;
  destroy(): void;
}

export interface ChatModule {
  mountChat(host: ChatHost): Chat;
}
