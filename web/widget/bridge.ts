/**
 * The interface between the loader and the chat code. A tab left open through an upgrade loads the new chat into its
 * old loader, so the chat may rely on nothing here, or in `Memory`, that an earlier release lacks.
 */
import type { ServedSettings } from '../../server/protocol/widget.ts';
import type { Identity } from './api.ts';
import type { Memory } from './memory.ts';

/** The service's settings overridden by the page's, with the defaults that the launcher shares. */
export type Settings = ServedSettings & { color: string; locale: string };

export interface ChatHost {
  origin: string;
  identity?: Identity;
  settings: Settings;
  root: ShadowRoot;
  /** The chat's parent inside `root`. It carries the language, the side and the brand's colours. */
  frame: HTMLElement;
  memory: Memory;
  onClose(): void;
  onUnread(count: number): void;
  /** Called when another tab has signed out, or in as someone else. */
  onDisplaced(): void;
}

/** One customer's chat. The next customer gets a new one. */
export interface Chat {
  setOpen(open: boolean): void;
  setDraft(text: string): void;
  setSettings(settings: Settings): void;
  destroy(): void;
}

export interface ChatModule {
  mountChat(host: ChatHost): Chat;
}
