/** The part of a conversation's state by which a guest becomes a verified customer. */

import type { Customer } from '../../tools/orders/access.ts';
import type { Challenge, ConversationEvent } from './events.ts';
import { hasExpired, type Sender } from './sender.ts';

const TRIES = 3;
const TRUSTED_MS = 30 * 60_000;
const REMEMBERED = 10;

export interface GuestState {
  /** The code that is awaited, until it is entered, replaced or out of tries. It may have expired. */
  challenge?: Challenge & { triesLeft: number };
  challengeIds: string[];
  verified?: { email: string; expiresAtMs: number };
}

export function guestChanges(
  { challenge, challengeIds }: GuestState,
  event: ConversationEvent,
): Partial<GuestState> {
  if (event.type === 'challenge') {
    return {
      challenge: { ...event.challenge, triesLeft: TRIES },
      challengeIds: [...challengeIds, event.challenge.id].slice(-REMEMBERED),
    };
  }
  if (event.type === 'verified')
    return {
      challenge: undefined,
      verified: { email: event.email, expiresAtMs: Date.parse(event.at) + TRUSTED_MS },
    };
  if (event.type !== 'wrong_code' || !challenge) return {};

  const { triesLeft } = challenge;
  return { challenge: triesLeft > 1 ? { ...challenge, triesLeft: triesLeft - 1 } : undefined };
}

export function openChallenge({ challenge }: GuestState): GuestState['challenge'] {
  return challenge && challenge.expiresAtMs > Date.now() ? challenge : undefined;
}

export type Standing = GuestState & { sender?: Sender; address?: string };

/**
 * The customer whom the sender's trust or an emailed code has vouched for, however long ago. In an email conversation it
 * is whoever reads the mail of its address, since every answer goes there. Who wrote to us is not known.
 */
export function vouchedFor({ sender, verified, address }: Standing): Customer | undefined {
  return address ? { email: address } : (sender?.customer ?? verified);
}

/** The customer whose orders may be told in a conversation. A sign-in is asked for on every visit, but a guest's code runs out. */
export function provenCustomer(state: Standing): Customer | undefined {
  return state.sender?.customer ? vouchedFor(state) : currentCustomer(state);
}

/** The customer who has been vouched for, unless their token or code has expired. */
export function currentCustomer(state: Standing): Customer | undefined {
  const { sender, verified } = state;
  const isCurrent = sender?.customer ? !hasExpired(sender) : verified && verified.expiresAtMs > Date.now();
  const { id, email, name } = vouchedFor(state) ?? {};
  return isCurrent || state.address ? { id, email, name } : undefined;
}
