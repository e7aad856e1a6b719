import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { DAY_MS } from '../../../fallbacks/clock.ts';

export const MAX_AUTOMATIC_REPLIES = 10;
const PAUSE_MS = 7 * DAY_MS;

/** Finds mail across conversations. It reads the events themselves, which every node has and an erasure removes. */
export class MailIndex {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  /** The conversation that holds the mail with this Message-ID from this address. */
  conversationOf(messageId: string, address: string): string | undefined {
    return this.#sql.value`
      SELECT conversation_id FROM events INDEXED BY events_by_mail
      WHERE type = 'message' AND body ->> '$.mail.messageId' = ${messageId} AND body ->> '$.mail.email' = ${address}
      ORDER BY arrival DESC`;
  }

  /**
   * Whether an address, with any `+tag`, has had all its automatic replies. They are counted in a row, until staff write
   * to it or a week passes without one. A count by the hour would let a slow responder go on for ever.
   */
  isCapped(address: string, nowMs: number): boolean {
    const domain = address.slice(address.lastIndexOf('@'));
    const [user] = address.slice(0, -domain.length).split('+');
    const latest = this.#sql.rows<{ by: string; at: string }>`
      SELECT body ->> 'by' AS by, body ->> 'at' AS at FROM events INDEXED BY events_by_recipient
      WHERE type = 'email' AND body ->> 'by' IS NOT NULL AND body ->> 'to' BETWEEN ${`${user}+`} AND ${user + domain}
        AND (body ->> 'to' = ${user + domain}
          OR (body ->> 'to' < ${`${user},`} AND substr(body ->> 'to', -length(${domain})) = ${domain}))
      ORDER BY id DESC LIMIT ${MAX_AUTOMATIC_REPLIES}`;

    const times = [nowMs, ...latest.map(({ at }) => Date.parse(at))];
    return (
      latest.length === MAX_AUTOMATIC_REPLIES &&
      latest.every(({ by, at }, index) => by === 'bot' && (times[index] ?? 0) - Date.parse(at) < PAUSE_MS)
    );
  }
}
