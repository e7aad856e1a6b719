import { randomUUID } from 'node:crypto';
import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import { type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import type { Revision, SettingValues } from '../../protocol/settings.ts';

const MIGRATIONS = [
  `CREATE TABLE setting_revisions (id TEXT PRIMARY KEY, at INTEGER NOT NULL, "by" TEXT, changes TEXT NOT NULL);
   CREATE INDEX setting_revisions_in_order ON setting_revisions (at, id);`,
];

const PAGE_REVISIONS = 50;

type Row = Pick<Revision, 'id' | 'by'> & { at: number; changes: string };

const revisionOf = ({ at, changes, ...row }: Row): Revision => ({
  ...row,
  at: new Date(at).toISOString(),
  changes: JSON.parse(changes),
});

/**
 * Every save of settings in the console. The saved values are worked out from these rows alone, so a save reaches
 * another node whole or not at all, and nodes with the same rows agree.
 */
export class Revisions {
  readonly #sql: Sql;

  constructor(database: Database) {
    migrate(database, 'setting_revisions', MIGRATIONS);
    this.#sql = sqlOn(database);
  }

  /** A number that changes whenever a row is written here. It is cheap to read, and differs between nodes. */
  stamp(): number {
    return this.#sql.count`SELECT max(rowid) FROM setting_revisions`;
  }

  /** A name for the saves so far, which is the same on every node that has them all. */
  version(): string {
    return `${this.#sql.count`SELECT count(*) FROM setting_revisions`}-${this.latest()?.id ?? 'file'}`;
  }

  latest(): Revision | undefined {
    const row = this.#sql.row<Row>`SELECT * FROM setting_revisions ORDER BY at DESC, id DESC LIMIT 1`;
    return row && revisionOf(row);
  }

  get(id: string): Revision | undefined {
    const row = this.#sql.row<Row>`SELECT * FROM setting_revisions WHERE id = ${id}`;
    return row && revisionOf(row);
  }

  /** The values that lie over the file, by key. */
  edits(): SettingValues {
    const edits = new Map<string, unknown>();
    const rows = this.#sql.rows<Row>`SELECT * FROM setting_revisions ORDER BY at, id`;
    for (const { key, after, isEdited } of rows.flatMap((row) => revisionOf(row).changes)) {
      if (isEdited) edits.set(key, after);
      else edits.delete(key);
    }
    return Object.fromEntries(edits);
  }

  page(after?: string) {
    const rows = this.#sql.rows<Row>`
      SELECT * FROM setting_revisions
      WHERE ${after} IS NULL OR (at, id) < (SELECT at, id FROM setting_revisions WHERE id = ${after})
      ORDER BY at DESC, id DESC LIMIT ${PAGE_REVISIONS + 1}`;
    const revisions = rows.slice(0, PAGE_REVISIONS).map(revisionOf);
    return { revisions, next: (rows.length > PAGE_REVISIONS ? revisions.at(-1)?.id : undefined) ?? null };
  }

  add(by: string | null, changes: Revision['changes']): void {
    // A save must follow those that it was made over, even if another node's clock is ahead.
    const at = Math.max(Date.now(), this.#sql.count`SELECT max(at) FROM setting_revisions` + 1);
    this.#sql
      .run`INSERT INTO setting_revisions VALUES (${randomUUID()}, ${at}, ${by}, ${JSON.stringify(changes)})`;
  }
}
