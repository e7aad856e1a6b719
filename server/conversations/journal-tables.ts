export const MIGRATIONS = [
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
  `CREATE TABLE addresses (id TEXT, address TEXT, PRIMARY KEY (id, address)) WITHOUT ROWID;
   CREATE INDEX addresses_by_address ON addresses (address);
   CREATE TRIGGER addresses_erased AFTER DELETE ON summaries BEGIN DELETE FROM addresses WHERE id = OLD.id; END;
   INSERT OR IGNORE INTO addresses
     SELECT summaries.id, lower(trim(value)) FROM summaries, json_each(json_array(
       iif(state -> '$.sender.customer' IS NULL, state ->> '$.verified.email', state ->> '$.sender.customer.email'),
       state ->> '$.replyEmail'
     )) WHERE value != '';`,
  `ALTER TABLE summaries ADD COLUMN snoozed_until INTEGER AS (state ->> '$.case.snooze.untilMs');
   ALTER TABLE summaries ADD COLUMN undo_until INTEGER AS (state ->> '$.resolving.untilMs');
   ALTER TABLE summaries ADD COLUMN provisional_for TEXT AS (iif(state ->> '$.case.isProvisional', assignee, NULL));
   CREATE INDEX summaries_by_snooze ON summaries (snoozed_until) WHERE snoozed_until IS NOT NULL;
   CREATE INDEX summaries_by_undo ON summaries (undo_until) WHERE undo_until IS NOT NULL;
   CREATE INDEX summaries_provisional ON summaries (provisional_for) WHERE provisional_for IS NOT NULL;
   DROP INDEX summaries_waiting_by_network;`,
  `CREATE TABLE listings (
     id TEXT,
     tag TEXT,
     list TEXT NOT NULL,
     priority TEXT NOT NULL,
     channel TEXT NOT NULL,
     position TEXT NOT NULL,
     assignee TEXT,
     owed_since INTEGER,
     PRIMARY KEY (id, tag)
   ) WITHOUT ROWID;
   CREATE TABLE tag_uses (tag TEXT PRIMARY KEY, uses INTEGER NOT NULL) WITHOUT ROWID;
   CREATE INDEX tag_uses_by_count ON tag_uses (uses DESC, tag);
   CREATE TRIGGER listings_erased AFTER DELETE ON summaries BEGIN DELETE FROM listings WHERE id = OLD.id; END;
   CREATE TRIGGER tag_used AFTER INSERT ON listings WHEN NEW.tag != '' BEGIN
     INSERT INTO tag_uses VALUES (NEW.tag, 1) ON CONFLICT DO UPDATE SET uses = uses + 1;
   END;
   CREATE TRIGGER tag_unused AFTER DELETE ON listings WHEN OLD.tag != '' BEGIN
     UPDATE tag_uses SET uses = uses - 1 WHERE tag = OLD.tag;
     DELETE FROM tag_uses WHERE tag = OLD.tag AND uses = 0;
   END;
   INSERT INTO listings
     SELECT id, '', list, 'normal', ifnull(state ->> 'channel', 'widget'), position, assignee,
       state ->> '$.case.owedSinceMs'
     FROM summaries WHERE list IS NOT NULL;
   CREATE INDEX listings_in_order ON listings (tag, list, priority, channel, position);
   CREATE INDEX listings_by_assignee ON listings (assignee, tag, list, priority, channel, position)
     WHERE assignee IS NOT NULL;
   CREATE INDEX listings_owed ON listings (tag, list, priority, channel, position, owed_since, assignee)
     WHERE owed_since IS NOT NULL;`,
  `CREATE INDEX events_by_mail ON events (body ->> '$.mail.messageId')
     WHERE type = 'message' AND body ->> '$.mail.messageId' IS NOT NULL;
   CREATE INDEX events_by_recipient ON events (body ->> 'to') WHERE type = 'email' AND body ->> 'by' IS NOT NULL;
   CREATE INDEX events_with_files ON events (conversation_id)
     WHERE type = 'message' AND body -> '$.message.files' IS NOT NULL;`,
];
