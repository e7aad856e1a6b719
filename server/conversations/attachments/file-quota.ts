import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { DAY_MS } from '../../../fallbacks/clock.ts';
import { Refused } from '../../protocol/refusal.ts';
import type { Journal } from '../journal.ts';
import { STAFF } from './attached.ts';

const MAX_PER_CONVERSATION_A_DAY = 40;
const NETWORK_SHARE = 1 / 4;

/** What the smallest file counts for in a share, so that tiny ones cannot be added without end. */
const MIN_BYTES = 16_384;

interface Upload {
  conversationId: string;
  network: string;
  bytes: number;
}

export interface Removable extends Upload {
  id: string;
}

const noRoom = (reason: string) => new Refused('no_room_for_files', reason);

/**
 * Shares out the space for customers' files. The total keeps strangers from filling the disk that the journal needs.
 * Staff's files neither count nor are evicted.
 */
export class FileQuota {
  readonly #sql: Sql;
  readonly #journal: Journal;
  readonly #maxTotalBytes: number;

  constructor(database: Database, journal: Journal, maxTotalBytes: number) {
    this.#sql = sqlOn(database);
    this.#journal = journal;
    this.#maxTotalBytes = maxTotalBytes;
  }

  /**
   * The files to evict so that this upload fits. Only files not marked as kept are evicted: those over a day old, and
   * those of a network that holds more than the uploader's. Throws if that is not enough.
   */
  toMakeRoomFor({ conversationId, network, bytes }: Upload): Removable[] {
    const sql = this.#sql;
    const nowMs = Date.now();
    const dayAgoMs = nowMs - DAY_MS;
    const today = sql.count`
      SELECT count(*) FROM files
      WHERE conversation_id = ${conversationId} AND network != ${STAFF} AND added_at BETWEEN ${dayAgoMs} AND ${nowMs}`;
    if (today >= MAX_PER_CONVERSATION_A_DAY)
      throw noRoom(`A conversation may add ${MAX_PER_CONVERSATION_A_DAY} files a day.`);

    const held = sql.count`SELECT total(max(bytes, ${MIN_BYTES})) FROM files WHERE network = ${network}`;
    const overShare = held + 1 - this.#maxTotalBytes * NETWORK_SHARE;
    const ownOld = () => sql.rows<Removable>`
      SELECT id, conversation_id AS conversationId, network, bytes FROM files
      WHERE network = ${network} AND NOT is_claimed AND added_at < ${dayAgoMs} ORDER BY added_at`;
    const own = this.#removable(overShare, MIN_BYTES, ownOld);
    if (!own)
      throw noRoom(
        "This network's share of the space for files is used up. The shop can raise widget.filesMaxMb.",
      );

    const freed = own.reduce((sum, file) => sum + file.bytes, 0);
    const total = sql.count`SELECT total(bytes) FROM files WHERE network != ${STAFF}`;
    const overTotal = total - freed + bytes - this.#maxTotalBytes;
    const ownIds = new Set(own.map(({ id }) => id));
    const oldOrOfLarger = () => sql.rows<Removable>`
      WITH holders AS (SELECT network, total(bytes) AS held FROM files WHERE network != ${STAFF} GROUP BY network)
      SELECT id, conversation_id AS conversationId, network, bytes FROM files JOIN holders USING (network)
      WHERE NOT is_claimed AND (added_at < ${dayAgoMs}
        OR held > (SELECT total(bytes) FROM files WHERE network = ${network}))
      ORDER BY held DESC, is_sent, added_at`;
    const others = this.#removable(overTotal, 0, () => oldOrOfLarger().filter(({ id }) => !ownIds.has(id)));
    if (!others) throw noRoom('The space for files is used up. The shop can raise widget.filesMaxMb.');
    return [...own, ...others];
  }

  /** The first removable candidates that come to `neededBytes`; undefined if all of them do not. */
  #removable(neededBytes: number, minBytes: number, candidates: () => Removable[]): Removable[] | undefined {
    const chosen: Removable[] = [];
    const kept = new Set<string>();
    let lacking = neededBytes;

    for (const file of lacking > 0 ? candidates() : []) {
      if (lacking <= 0) break;
      if (kept.has(file.conversationId) || this.#isKept(file.conversationId)) {
        kept.add(file.conversationId);
        continue;
      }
      chosen.push(file);
      lacking -= Math.max(file.bytes, minBytes);
    }

    // A conversation is kept for good, so these need not be looked at again.
    if (kept.size > 0)
      this.#sql
        .run`UPDATE files SET is_claimed = 1 WHERE conversation_id IN (SELECT value FROM json_each(${[...kept]}))`;
    return lacking > 0 ? undefined : chosen;
  }

  /** Whether a conversation's files are never evicted: it is a known customer's, or a person has had it. */
  #isKept(conversationId: string): boolean {
    const { customerId, verified } = this.#journal.state(conversationId) ?? {};
    if (customerId || verified) return true;
    return this.#journal.events(conversationId, ['owner']).some(({ owner }) => owner === 'human');
  }
}
