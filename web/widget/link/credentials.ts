import type { Handshake, Opened } from '../../../server/protocol/chat.ts';
import type { Identity } from '../api.ts';
import { GUEST, type Memory } from '../memory.ts';
import { within } from './deadline.ts';
import { acquireLock } from './tab-lock.ts';
import { renewalDelayMs, subjectOf } from './token.ts';

/** How a connection proves whose conversation it wants. */
export interface Credentials {
  /** The handshake's credentials; rejects if the page cannot supply a token. `signal` aborts with the connection. */
  present(signal: AbortSignal): Promise<Pick<Handshake, 'identity' | 'resumeToken'>>;
  /** Call once the server accepts them. Returns the milliseconds until they need renewing, if they do; 0 is at once. */
  accepted(opened: Opened): number | undefined;
}

const CALLBACK_DEADLINE_MS = 10_000;

/** Called before each connection with whom it is for. */
type OnHolder = (holder: string) => void;

function guestCredentials(memory: Memory, onHolder: OnHolder): Credentials {
  let resumeToken: string | undefined;
  let releaseLock: (() => void) | undefined;

  const shared = () => (memory.get('holder') === GUEST ? memory.get('resumeToken') : undefined);

  return {
    async present(signal) {
      onHolder(GUEST);
      // Each tab that connects without a token is given a conversation, so only one may try at a time.
      if (!shared()) releaseLock = await acquireLock(`${memory.prefix}first-connection`, signal);
      signal.throwIfAborted();

      resumeToken = shared() ?? resumeToken;
      return { resumeToken };
    },
    accepted(opened) {
      const anotherTabWasFirst = shared() !== undefined && shared() !== resumeToken;
      if (anotherTabWasFirst) return 0;

      resumeToken = opened.resumeToken;
      if (memory.get('holder') === GUEST) memory.set('resumeToken', resumeToken);
      releaseLock?.();
      return undefined;
    },
  };
}

/** Credentials for an identity. A callback may come to name someone else, or nobody, after a sign-in in another tab. */
export function credentialsOf(
  identity: Identity | undefined,
  memory: Memory,
  onHolder: OnHolder,
): Credentials {
  const isRenewable = typeof identity === 'function';
  let guest: Credentials | undefined;
  let token = '';

  return {
    async present(signal) {
      const fresh = isRenewable ? await within(CALLBACK_DEADLINE_MS, identity()) : identity || null;
      signal.throwIfAborted();
      if (fresh === null) {
        guest ??= guestCredentials(memory, onHolder);
        return guest.present(signal);
      }

      token = fresh ?? '';
      const subject = subjectOf(token);
      // Such as the shop's error page. It names nobody, so it must not pass for a change of customer.
      if (subject === undefined && isRenewable)
        throw new Error('it gave no token with a `sub`, or none in time');
      if (subject !== undefined) onHolder(`customer:${subject}`);

      guest = undefined;
      return { identity: token };
    },
    accepted(opened) {
      if (guest) return guest.accepted(opened);
      return isRenewable ? renewalDelayMs(token, Date.now()) : undefined;
    },
  };
}
