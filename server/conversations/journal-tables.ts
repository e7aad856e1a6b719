import { columnsOf, type Database, migrate } from '../../fallbacks/clients/sqlite.ts';

const LATEST_FIRST = 'ORDER BY has_messages DESC, latest_event_id DESC';

const MIGRATIONS = [
  // `arrival` is this store's own order, for cursors. `shadowed` marks a later event under a used key.
  // `archived` is set once the event is in the archive or on its way there.
  `CREATE TABLE events (
     arrival INTEGER PRIMARY KEY AUTOINCREMENT,
     conversation_id TEXT NOT NULL,
     id TEXT NOT NULL,
     type TEXT NOT NULL,
     key TEXT,
     shadowed INTEGER NOT NULL DEFAULT 0,
     archived INTEGER NOT NULL,
     body TEXT NOT NULL,
     UNIQUE (conversation_id, id)
   );
   CREATE INDEX events_by_key ON events (conversation_id, key, id) WHERE key IS NOT NULL;
   CREATE INDEX events_unanswered ON events (id) WHERE type = 'unanswered';
   CREATE INDEX events_with_tokens ON events (id) WHERE type IN ('turn', 'assist');
   CREATE INDEX events_to_archive ON events (arrival) WHERE NOT archived;
   CREATE TABLE summaries (
     id TEXT PRIMARY KEY,
     customer_id TEXT,
     token_hash TEXT,
     has_messages INTEGER NOT NULL,
     awaits_bot INTEGER NOT NULL,
     timer_at INTEGER,
     wrote_at INTEGER,
     list TEXT,
     position TEXT NOT NULL,
     assignee TEXT,
     owed_since INTEGER,
     latest_event_id TEXT NOT NULL,
     fold_version INTEGER NOT NULL,
     state TEXT NOT NULL
   );
   CREATE INDEX summaries_by_customer ON summaries (customer_id) WHERE customer_id IS NOT NULL;
   CREATE INDEX summaries_by_token ON summaries (token_hash) WHERE token_hash IS NOT NULL;
   CREATE INDEX summaries_awaiting_bot ON summaries (id) WHERE awaits_bot;
   CREATE INDEX summaries_by_timer ON summaries (timer_at) WHERE timer_at IS NOT NULL;
   CREATE INDEX summaries_by_writing ON summaries (wrote_at) WHERE wrote_at IS NOT NULL;
   CREATE INDEX summaries_by_list ON summaries (list, position, id) WHERE list IS NOT NULL;
   CREATE INDEX summaries_by_assignee ON summaries (assignee, position) WHERE assignee IS NOT NULL;
   CREATE INDEX summaries_by_wait ON summaries (owed_since) WHERE owed_since IS NOT NULL;
   CREATE TABLE node (id TEXT NOT NULL);
   INSERT INTO node VALUES (lower(hex(randomblob(6))));`,
  `CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL);
   CREATE INDEX summaries_waiting_by_network ON summaries (state ->> '$.sender.network') WHERE list = 'waiting';`,
];

/** Brings the journal's tables up to date, and gives every statement that runs on them. */
export function prepare(database: Database) {
  migrate(database, 'journal', MIGRATIONS);
  const column = columnsOf(database);

  return {
    insert: database.prepare<[string, string, string, string | null, number, string]>(
      'INSERT OR IGNORE INTO events (conversation_id, id, type, key, archived, body) VALUES (?, ?, ?, ?, ?, ?)',
    ),
    all: column<[string]>('SELECT body FROM events WHERE conversation_id = ?'),
    byId: column<[string, string]>('SELECT body FROM events WHERE conversation_id = ? AND id = ?'),
    arrived: database.prepare<[number, number], { arrival: number; body: string }>(
      'SELECT arrival, body FROM events WHERE arrival > ? AND NOT shadowed ORDER BY arrival LIMIT ?',
    ),
    byKey: column<[string, string]>(
      'SELECT body FROM events WHERE conversation_id = ? AND key = ? ORDER BY id',
    ),
    newest: column<[string, string, string, number]>(
      `SELECT body FROM events
       WHERE conversation_id = ? AND id < ? AND NOT shadowed AND type IN (SELECT value FROM json_each(?))
       ORDER BY id DESC LIMIT ?`,
    ),
    shadow: database.prepare<[string, string]>(
      'UPDATE events SET shadowed = id IN (SELECT value FROM json_each(?)) WHERE conversation_id = ?',
    ),
    isArchived: column<[string, string], number>(
      'SELECT archived FROM events WHERE conversation_id = ? AND id = ?',
    ),
    markArchived: database.prepare<[string, string]>(
      'UPDATE events SET archived = 1 WHERE conversation_id = ? AND id = ?',
    ),
    takeUnarchived: database.prepare<[], { arrival: number; lane: string; body: string }>(
      `UPDATE events SET archived = 1
       WHERE arrival IN (SELECT arrival FROM events WHERE NOT archived ORDER BY arrival LIMIT 1000)
       RETURNING arrival, conversation_id AS lane, body`,
    ),
    summary: database.prepare<[string], { version: number; state: string }>(
      'SELECT fold_version AS version, state FROM summaries WHERE id = ?',
    ),
    summarise: database.prepare<[Record<string, string | number | null>]>(
      `REPLACE INTO summaries
       VALUES (:id, :customerId, :tokenHash, :hasMessages, :awaitsBot, :timerAt, :wroteAt,
               :list, :position, :assignee, :owedSince, :latestEventId, :version, :state)`,
    ),
    byCustomer: column<[string]>(`SELECT id FROM summaries WHERE customer_id = ? ${LATEST_FIRST}`),
    byToken: column<[string]>(`SELECT id FROM summaries WHERE token_hash = ? ${LATEST_FIRST}`),
    timersDue: column<[number]>('SELECT id FROM summaries WHERE timer_at <= ? ORDER BY timer_at LIMIT 100'),
    writtenToSince: column<[number]>('SELECT id FROM summaries WHERE wrote_at >= ?'),
    unanswered: column<[string, number]>(
      `SELECT body FROM events WHERE type = 'unanswered' AND id < ? AND NOT shadowed ORDER BY id DESC LIMIT ?`,
    ),
    tokensSince: database.prepare<[string], { at: string; tokens: number; network: string | null }>(
      `SELECT body ->> 'at' AS at, (body ->> '$.trace.tokens.input') + (body ->> '$.trace.tokens.output') AS tokens,
              (SELECT state ->> '$.sender.network' FROM summaries
               WHERE summaries.id = conversation_id AND type = 'turn') AS network
       FROM events WHERE type IN ('turn', 'assist') AND id > ? AND tokens > 0`,
    ),
    rewrite: database.prepare<[string, string, string]>(
      'UPDATE events SET body = ? WHERE conversation_id = ? AND id = ?',
    ),
    // As large as a message with its indexes, since a nearly full disk may still take one page.
    probe: database.prepare('REPLACE INTO probe VALUES (1, randomblob(96 * 1024))'),
    erase: [
      'DELETE FROM events WHERE conversation_id IN (SELECT value FROM json_each(?))',
      'DELETE FROM summaries WHERE id IN (SELECT value FROM json_each(?))',
    ].map((sql) => database.prepare<[string]>(sql)),
    idleBefore: column<[string]>('SELECT id FROM summaries WHERE latest_event_id < ?'),
    lastArrival: column<[]>("SELECT seq FROM sqlite_sequence WHERE name = 'events'"),
    node: column<[]>('SELECT id FROM node'),
    awaitingBot: column<[]>('SELECT id FROM summaries WHERE awaits_bot'),
  };
}
