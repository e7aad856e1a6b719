import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { emailKey } from '../../../tools/orders/order.ts';
import { vouchedFor } from '../guest-state.ts';
import type { ConversationState } from '../state.ts';

const MAX_OF_CUSTOMER = 100;

/** Finds a customer's conversations by their id or email address. A row goes when its summary is deleted. */
export class AddressIndex {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  record(conversationId: string, state: ConversationState): void {
    const addresses = [vouchedFor(state)?.email, state.replyEmail].flatMap((email) =>
      email ? emailKey(email) : [],
    );
    this.#sql.run`
      DELETE FROM addresses WHERE id = ${conversationId} AND address NOT IN (SELECT value FROM json_each(${addresses}))`;
    for (const address of addresses)
      this.#sql.run`INSERT OR IGNORE INTO addresses VALUES (${conversationId}, ${address})`;
  }

  /**
   * The newest 100 listed conversations that have this customer id or one of these addresses. An address counts whether
   * it was vouched for or only left for replies, so a match proves nobody's identity.
   */
  conversationsOf({ customerId, emails = [] }: { customerId?: string; emails?: string[] }): string[] {
    return this.#sql.column`
      SELECT id FROM summaries WHERE id IN (
        SELECT id FROM summaries WHERE customer_id = ${customerId}
        UNION SELECT id FROM addresses WHERE address IN (SELECT value FROM json_each(${emails.map(emailKey)}))
      ) AND +list IS NOT NULL ORDER BY latest_event_id DESC LIMIT ${MAX_OF_CUSTOMER}`;
  }
}
