import { randomUUID } from 'node:crypto';
import { type Sql, sqlOn } from '../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../fallbacks/clients/sqlite.ts';
import { foldProse } from '../../tools/unicode.ts';
import type { Person } from '../protocol/desk.ts';
import type { SavedView, ViewInput } from '../protocol/inbox.ts';
import { Refused } from '../protocol/refusal.ts';

/** The most views that one person may have, and the most that the team may share. */
const MAX_VIEWS = 50;

// A view with no owner is the team's.
const MIGRATIONS = [
  `CREATE TABLE saved_views (
     id TEXT PRIMARY KEY,
     owner_id TEXT REFERENCES accounts ON DELETE CASCADE,
     name TEXT NOT NULL,
     filter TEXT NOT NULL
   );`,
];

/** Named filters of the inbox. Nobody sees a colleague's own; the API key sees the team's. The accounts' table must exist. */
export class SavedViews {
  readonly #sql: Sql;

  constructor(database: Database) {
    migrate(database, 'saved_views', MIGRATIONS);
    this.#sql = sqlOn(database);
  }

  all(by?: Person): SavedView[] {
    const rows = this.#sql.rows<{ id: string; ownerId: string | null; name: string; filter: string }>`
      SELECT id, owner_id AS ownerId, name, filter FROM saved_views WHERE owner_id IS NULL OR owner_id = ${by?.id}
      ORDER BY name COLLATE NOCASE, id`;
    return rows.map(({ id, ownerId, name, filter }) => ({
      id,
      name,
      isShared: ownerId === null,
      filter: JSON.parse(filter),
    }));
  }

  add(input: ViewInput, by?: Person): SavedView {
    return this.#save({ id: randomUUID(), ...input }, by);
  }

  change(id: string, input: ViewInput, by?: Person): SavedView {
    if (!this.all(by).some((view) => view.id === id))
      throw new Refused('not_found', 'There is no such view.');
    return this.#save({ id, ...input }, by);
  }

  /** Deletes a view, unless it is a colleague's own. Safe to call twice. */
  remove(id: string, by?: Person): void {
    this.#sql.run`DELETE FROM saved_views WHERE id = ${id} AND (owner_id IS NULL OR owner_id = ${by?.id})`;
  }

  #save(view: SavedView, by?: Person): SavedView {
    const { id, name, isShared, filter } = view;
    if (!isShared && !by)
      throw new Refused('forbidden', 'The API key has no views of its own. Set isShared.');

    const whose = isShared ? 'The team has' : 'You have';
    const others = this.all(by).filter((other) => other.isShared === isShared && other.id !== id);
    if (others.length >= MAX_VIEWS)
      throw new Refused('conflict', `${whose} ${MAX_VIEWS} views already. Delete one first.`);
    if (others.some((other) => foldProse(other.name) === foldProse(name)))
      throw new Refused('conflict', `${whose} a view of that name already.`);

    this.#sql.run`
      INSERT INTO saved_views VALUES (${id}, ${isShared ? null : by?.id}, ${name}, ${JSON.stringify(filter)})
      ON CONFLICT DO UPDATE SET owner_id = excluded.owner_id, name = excluded.name, filter = excluded.filter`;
    return view;
  }
}
