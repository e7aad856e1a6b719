import type { Breaker } from '../../../fallbacks/breaker.ts';
import { isBeyondPrimary } from '../../../fallbacks/chain.ts';
import type { Destination, Outbox } from '../../../fallbacks/outbox.ts';
import type { OrderLookup } from '../../../tools/orders/lookup.ts';
import { codeOf } from '../../changes/guests/codes.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { openChallenge } from '../../conversations/guest-state.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { ReadShop } from '../../settings/settings.ts';
import type { Letter, Mailing } from './mailer.ts';

const CODE_MAIL = 'code-mail';
export const HELD_CODE_MAIL = 'held-code-mail';

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  lookup: OrderLookup;
  outbox: Outbox;
  secret: string;
  shop: ReadShop;
}

/**
 * The email with a guest's code, sent if an order has their address.
 * The look-up runs after the reply, so that the reply's timing reveals nothing.
 */
export function codeMail({ conversations, understanding, lookup, outbox, secret, shop }: Parts): Mailing {
  async function letters(conversationId: string, signal: AbortSignal): Promise<Letter[]> {
    const state = conversations.state(conversationId);
    const challenge = openChallenge(state);
    if (!challenge) return [];

    const { id, email, requests } = challenge;
    // A primary may have no way to list by email, and then the order that was asked about can vouch for it.
    const readings = await Promise.all([
      lookup.list({ email }, { signal }),
      ...requests.flatMap(({ orderId }) =>
        orderId ? lookup.find(orderId, { typedEmail: email }, { signal }) : [],
      ),
    ]);
    if (!readings.some(({ kind }) => kind === 'found')) {
      const isUnsettled = readings.some((reading) => reading.kind !== 'absent' && !isBeyondPrimary(reading));
      if (isUnsettled) outbox.add(HELD_CODE_MAIL, conversationId, conversationId);
      return [];
    }

    const voice = understanding.voiceOf(state);
    const code = codeOf(id, secret);
    const subject = voice.say('codeSubject', { shop: shop().name });
    const text = voice.say('codeLetter', { code });
    const queuedAt = new Date().toISOString();
    return [{ id, to: { name: '', address: email }, subject, text, secrets: [code], queuedAt }];
  }

  return {
    destination: CODE_MAIL,
    rowFor: ({ type, conversationId: id }) => (type === 'challenge' ? { lane: id, payload: id } : undefined),
    letters,
  };
}

/** Holds a code whose address only the primary can vouch for, until that is back. Other codes go on meanwhile. */
export function heldCodeMail(outbox: Outbox, primary: Breaker): Destination {
  return {
    breaker: primary,
    deliver: async ([conversationId = '']) => outbox.add(CODE_MAIL, conversationId, conversationId),
  };
}
