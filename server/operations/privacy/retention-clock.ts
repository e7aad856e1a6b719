import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { CautiousClock } from '../../../fallbacks/clock.ts';

const MIGRATIONS = [
  'CREATE TABLE retention_clock (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), body TEXT NOT NULL);',
];

const SMALL_JUMP_MS = 3_600_000;
const SAVE_EVERY_MS = 60_000;

/**
 * Gives the time by which retention judges. An erasure cannot be undone, so a clock that has jumped ahead is not believed
 * at once, also across a restart. A long stop looks the same, and makes retention up to two days late.
 */
export function retentionClock(database: Database): () => number {
  migrate(database, 'retention', MIGRATIONS);
  const saved = database.prepare<[], string>('SELECT body FROM retention_clock').pluck().get();
  const save = database.prepare<[string]>('REPLACE INTO retention_clock VALUES (1, ?)');
  const clock = new CautiousClock(SMALL_JUMP_MS, saved ? JSON.parse(saved) : undefined);
  let saveAt = 0;

  return () => {
    const reading = clock.read();
    if (performance.now() >= saveAt) {
      save.run(JSON.stringify(reading));
      saveAt = performance.now() + SAVE_EVERY_MS;
    }
    return reading.nowMs;
  };
}
