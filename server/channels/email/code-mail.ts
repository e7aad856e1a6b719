import type { Breaker } from '../../../fallbacks/breaker.ts';
import { isBeyondPrimary } from '../../../fallbacks/chain.ts';
import { rejectionOf, type Smtp } from '../../../fallbacks/clients/smtp.ts';
import type { Destination, Outbox } from '../../../fallbacks/outbox.ts';
import type { OrderLookup } from '../../../tools/orders/lookup.ts';
import { codeOf } from '../../changes/guests/codes.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { openChallenge } from '../../conversations/guest-state.ts';
import type { Understanding } from '../../language/understanding.ts';

export const CODE_MAIL = 'code-mail';
export const HELD_CODE_MAIL = 'held-code-mail';

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  lookup: OrderLookup;
  outbox: Outbox;
  smtp: Smtp;
  secret: string;
  from: string;
  shopName: string | undefined;
}

/** Sends a code if an order has that address. It does so behind the reply, whose timing then tells nothing. */
export class CodeMail implements Destination {
  readonly breaker: Breaker;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.breaker = parts.smtp.breaker;
    this.#parts = parts;
    parts.conversations.journal.writeAlongside(({ type, conversationId }) => {
      if (type === 'challenge') parts.outbox.add(CODE_MAIL, conversationId, conversationId);
      return [];
    });
  }

  async deliver([conversationId = '']: string[], signal: AbortSignal): Promise<void> {
    const { conversations, understanding, lookup, outbox, smtp, secret, from, shopName: shop } = this.#parts;
    const state = conversations.state(conversationId);
    const challenge = openChallenge(state);
    if (!challenge) return;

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
      return;
    }

    const voice = understanding.voiceOf(state);
    const code = codeOf(id, secret);
    const mail = {
      from,
      to: { name: '', address: email },
      subject: voice.say('codeSubject', { shop }),
      text: voice.say('codeLetter', { code }),
      messageId: `<${id}@holdline>`,
    };

    await smtp.send(mail).catch((error) => {
      // A server may quote what it turns down, and an error is logged.
      error.message = error.message.replaceAll(code, '');
      if (rejectionOf(error) !== 'permanent') throw error;
    });
  }
}

/** Holds a code whose address only the primary can vouch for, until that is back. Other codes go on meanwhile. */
export function heldCodeMail(outbox: Outbox, primary: Breaker): Destination {
  return {
    breaker: primary,
    deliver: async ([conversationId = '']) => outbox.add(CODE_MAIL, conversationId, conversationId),
  };
}
