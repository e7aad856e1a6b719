export const MIGRATIONS = [
  `CREATE TABLE tallies (
     metric TEXT, day TEXT, label TEXT, count INTEGER NOT NULL, PRIMARY KEY (metric, day, label)
   ) WITHOUT ROWID;
   CREATE TABLE questions (
     day TEXT, form TEXT, question TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (day, form)
   ) WITHOUT ROWID;
   CREATE TABLE visits (
     id INTEGER PRIMARY KEY,
     conversation_id TEXT NOT NULL,
     day TEXT NOT NULL,
     stage TEXT NOT NULL,
     last_at INTEGER NOT NULL,
     score INTEGER,
     comment TEXT,
     rated_at TEXT
   );
   CREATE INDEX visits_by_conversation ON visits (conversation_id);
   CREATE INDEX visits_by_day ON visits (day, stage, last_at);
   CREATE INDEX visits_by_rating ON visits (day, score) WHERE score IS NOT NULL;`,
  `DROP TABLE questions;
   CREATE TABLE questions (
     day TEXT, form TEXT, conversation_id TEXT, question TEXT NOT NULL, count INTEGER NOT NULL,
     PRIMARY KEY (day, form, conversation_id)
   ) WITHOUT ROWID;`,
  `ALTER TABLE questions ADD despite TEXT NOT NULL DEFAULT '[]';
   ALTER TABLE visits ADD began_at INTEGER;
   ALTER TABLE visits ADD resolved_at INTEGER;
   ALTER TABLE visits ADD holder TEXT;
   ALTER TABLE visits ADD rated_holder TEXT;
   ALTER TABLE visits ADD has_staff_reply INTEGER;
   ALTER TABLE visits ADD has_written_since INTEGER;
   ALTER TABLE visits ADD channel TEXT;
   ALTER TABLE visits ADD tags TEXT;
   DROP INDEX visits_by_day;
   CREATE INDEX visits_by_day ON visits (day, stage, last_at, has_staff_reply);
   CREATE TABLE threads (conversation_id TEXT PRIMARY KEY, channel TEXT NOT NULL, triage TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE replies (
     day TEXT NOT NULL, visit_id INTEGER NOT NULL, author TEXT NOT NULL, at INTEGER NOT NULL,
     waited_ms INTEGER, is_first INTEGER NOT NULL
   );
   CREATE INDEX replies_by_day ON replies (day);
   CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;`,
];
