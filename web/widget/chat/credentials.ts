import type { Handshake, Opened } from '../../../server/protocol/chat.ts';
import type { Identity } from '../api.ts';
import type { Memory } from '../loader/memory.ts';
import { renewalDelayMs, subjectOf } from './token.ts';

/** How a connection proves whose conversation it wants. */
export interface Credentials {
  /** Rejects when the page cannot supply a token, or supplies it after `signal` was aborted. */
  present(signal: AbortSignal): Promise<Pick<Handshake, 'identity' | 'resumeToken'>>;
  /** The server took what was last presented. Gives the time until it must be replaced, if it must. */
  accepted(opened: Opened): number | undefined;
}

export function guestCredentials(memory: Memory): Credentials {
  let resumeToken: string | undefined;

  return {
    async present() {
      resumeToken ??= memory.get('resumeToken');
      return { resumeToken };
    },
    accepted(opened) {
      // Writing only a new token keeps a reconnect from undoing another tab's sign-out.
      if (opened.resumeToken !== resumeToken) memory.set('resumeToken', opened.resumeToken);
      resumeToken = opened.resumeToken;
      return undefined;
    },
  };
}

/** A callback may start to name someone else, as when they sign in from another tab: `onSwitch` runs first. */
export function customerCredentials(identity: Identity, onSwitch: () => void): Credentials {
  if (typeof identity !== 'function')
    return { present: async () => ({ identity }), accepted: () => undefined };

  let token: string | undefined;

  return {
    async present(signal) {
      const fresh = await identity();
      signal.throwIfAborted();
      if (token !== undefined && subjectOf(fresh) !== subjectOf(token)) onSwitch();
      token = fresh;
      return { identity: token };
    },
    accepted: () => (token ? renewalDelayMs(token, Date.now()) : undefined),
  };
}
