/** What a page may call, published as `holdline/widget`. Pages rely on these names, so none can be renamed. */
import type { WidgetSettings } from '../../server/protocol/widget.ts';

export type { WidgetSettings };

/** A customer token, or a function that is asked for a fresh one before every connection. `null` is a guest. */
export type Identity = string | (() => string | null | Promise<string | null>);

export interface BootOptions extends WidgetSettings {
  /** The signed-in customer. Without one, the visitor is a guest. */
  identity?: Identity;
}

export interface Verbs {
  /** Starts the widget afresh for this customer. These settings override the service's. */
  boot(options?: BootOptions): void;
  /** Changes the given options and keeps the rest. */
  update(options?: BootOptions): void;
  /** Removes the widget and all that it has stored. Call it on sign-out. */
  shutdown(): void;
  show(): void;
  hide(): void;
  /** Opens the chat with `text` as the draft. */
  showNewMessage(text?: string): void;
  onShow(listener: () => void): void;
  onHide(listener: () => void): void;
  /** Calls `listener` with the present count, and then with each new one. */
  onUnreadCountChange(listener: (count: number) => void): void;
}

export type Holdline = <Verb extends keyof Verbs>(verb: Verb, ...args: Parameters<Verbs[Verb]>) => void;

declare global {
  interface Window {
    /** The widget's entry point. `q` holds the calls that a page's stub queued before the loader arrived. */
    Holdline?: Holdline & { q?: [verb: string, ...args: unknown[]][]; loaded?: true };
  }
}
