/** What a page may call. Pages are written against these names, so none can be renamed or removed. */

/** A customer token, or a function that is asked for a fresh one before every connection. */
export type Identity = string | (() => Promise<string>);

export interface BootOptions {
  identity?: Identity;
  locale?: string;
}

export interface Verbs {
  boot(options?: BootOptions): void;
  shutdown(): void;
  show(): void;
  hide(): void;
  showNewMessage(text?: string): void;
}

export type Holdline = <Verb extends keyof Verbs>(verb: Verb, ...args: Parameters<Verbs[Verb]>) => void;

declare global {
  interface Window {
    /** `q` holds the calls that a page's stub took before the loader arrived. */
    Holdline?: Holdline & { q?: [verb: string, ...args: unknown[]][]; loaded?: true };
  }
}
