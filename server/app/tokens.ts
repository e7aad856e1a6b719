import type { Logger } from 'pino';
import { type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import { logFailure } from '../../fallbacks/log-failure.ts';
import type { MeteredModels } from '../bot/models/metered-models.ts';
import type { Journal } from '../conversations/journal.ts';

const LONGEST_DAY_MS = 25 * 3_600_000;

const MIGRATIONS = ['CREATE TABLE spent_tokens (at TEXT NOT NULL, tokens INTEGER NOT NULL);'];

/**
 * Makes the day's count of tokens outlast a restart. Those of conversations are read back from the journal. Analyses
 * and trials leave no events, so theirs are kept in the desk's database.
 */
export function countTokensOfToday(
  models: MeteredModels,
  journal: Journal,
  database: Database,
  log: Logger,
): void {
  migrate(database, 'spent_tokens', MIGRATIONS);
  const sinceMs = Date.now() - LONGEST_DAY_MS;
  database.prepare('DELETE FROM spent_tokens WHERE at < ?').run(new Date(sinceMs).toISOString());

  const spent = database.prepare<[], { at: string; tokens: number }>('SELECT * FROM spent_tokens').all();
  for (const { tokens, at } of spent) models.today.count(tokens, undefined, at);
  for (const { tokens, network, at } of journal.activity.tokensSince(sinceMs))
    models.today.count(tokens, network ?? undefined, at);

  const keep = database.prepare<[string, number]>('INSERT INTO spent_tokens VALUES (?, ?)');
  models.on('spentOutsideJournal', (tokens) =>
    logFailure(log, 'cannot record spent tokens', () => keep.run(new Date().toISOString(), tokens)),
  );
}
