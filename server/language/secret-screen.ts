import { tryOr } from '../../fallbacks/try-or.ts';
import { type Order, orderKey, referencesOf } from '../../tools/orders/order.ts';
import { byNumber, type OrderQuery } from '../../tools/orders/store.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { NewEvent } from '../conversations/events.ts';
import { openChallenge, vouchedFor } from '../conversations/guest-state.ts';
import { notice } from '../conversations/notice.ts';
import type { ConversationState } from '../conversations/state.ts';
import type { Attachment } from '../protocol/message.ts';
import { MASK, MESSAGES_READ, maskSecrets } from '../protocol/secrets.ts';
import type { Understanding } from './understanding.ts';

/** More numbers than any message really asks about. */
const MAX_CHECKED = 20;

/** Sparing a shorter number because it is some stranger's order would let anyone count the shop's orders. */
const UNGUESSABLE_LENGTH = 12;

interface Parts {
  conversations: Conversations;
  understanding: Understanding;
  /** Reads the local backup store, so that what may be a card's number never leaves the process. */
  localOrders(query: OrderQuery): Order[];
}

const keyOf = (number: string) => orderKey(number).replace(/[\s-]/g, '');

/** Keeps card details and passwords out of whatever a customer stores. */
export class SecretScreen {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Hides the secrets in a text. `step` tells the customer if it, or a file's name, had any. */
  mask(conversationId: string, state: ConversationState, written: string, files: Attachment[] = []) {
    const { conversations, understanding } = this.#parts;
    const earlier = conversations.journal
      .events(conversationId, ['message'], { limit: MESSAGES_READ })
      .map(({ message }) => message);

    const text = maskSecrets(written, {
      earlier,
      isReference: this.#referenceCheck(
        state,
        earlier.flatMap(({ orders = [] }) => orders),
      ),
      awaitsCode: openChallenge(state) !== undefined,
    });
    const hadSecrets = text !== written || files.some(({ name }) => name.includes(MASK));

    const step = ({ id }: { id?: string }, now: ConversationState): NewEvent[] => {
      if (!hadSecrets) return [];
      // Where nothing but dots is left, there is nothing else to answer.
      const isEmpty = files.length === 0 && !/[\p{L}\p{N}]/u.test(text);
      const covers = id && state.owner === 'bot' && isEmpty ? [id] : [];
      const language = understanding.languageOf(text, [state.language, state.sender?.locale]).tag;
      return [notice(understanding.voiceOf({ ...now, language }).say('secretHidden'), covers)];
    };
    return { text, step };
  }

  #referenceCheck(state: ConversationState, shown: Order[]): (typed: string) => boolean {
    const customer = vouchedFor(state);
    const isAsked = Object.values(state.waiting).some(({ question }) =>
      question?.expects.startsWith('order'),
    );
    let own: Set<string> | undefined;
    let checked = 0;

    return (typed) => {
      own ??= new Set(
        [...shown, ...this.#find({ kind: 'customer', customerId: customer?.id, email: customer?.email })]
          .flatMap(referencesOf)
          .map(keyOf),
      );
      if (own.has(keyOf(typed))) return true;
      if (typed.length < UNGUESSABLE_LENGTH)
        return isAsked && /^\d{4}$/.test(typed) && !state.sender?.customer;
      return ++checked <= MAX_CHECKED && this.#find(byNumber(typed)).length > 0;
    };
  }

  /** A damaged backup store must not cost the customer their message. */
  #find(query: OrderQuery): Order[] {
    return tryOr(() => this.#parts.localOrders(query), []);
  }
}
