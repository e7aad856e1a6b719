import { type Sql, sqlOn } from '../../../fallbacks/clients/sql.ts';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { DAY_MS } from '../../../fallbacks/clock.ts';
import type { Role } from '../../protocol/desk.ts';
import { Refused } from '../../protocol/refusal.ts';

/** How long the account of a removed admin is kept, in case a node that is cut off has removed the other admins. */
const DEPARTED_KEPT_MS = 30 * DAY_MS;

/**
 * `members` is the team. Nodes that cannot reach each other may each demote or remove a different admin, and so leave
 * none. The view then spares whoever lost the role last. It depends on the rows alone, so every node spares the same one.
 * Roles and departures lie apart from the account, so that neither can undo a new password or be undone by one.
 */
export const ROLES_MIGRATION = `
  CREATE TABLE roles (
    account_id TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    role TEXT NOT NULL,
    at INTEGER NOT NULL
  );
  CREATE TABLE departures (account_id TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE, at INTEGER NOT NULL);
  CREATE VIEW standings AS
    SELECT id, email, name, password_hash,
      iif(departures.at IS NULL, ifnull(roles.role, accounts.role), 'removed') AS role,
      iif(roles.role = 'staff', roles.at, departures.at) AS lost_at
    FROM accounts LEFT JOIN roles ON roles.account_id = id LEFT JOIN departures ON departures.account_id = id;
  CREATE VIEW spared AS
    SELECT id FROM standings WHERE lost_at IS NOT NULL AND NOT EXISTS (SELECT 1 FROM standings WHERE role = 'admin')
    ORDER BY lost_at DESC, id LIMIT 1;
  CREATE VIEW members AS
    SELECT id, email, name, password_hash, iif(id IN spared, 'admin', role) AS role FROM standings
    WHERE role != 'removed' OR id IN spared;`;

/** Changes who is in the team and in which role, and never leaves a team that has an admin without one. */
export class Roles {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = sqlOn(database);
  }

  /** Runs `insert`, which adds an account, once its email is free of any removed admin's. */
  admit<Result>(email: string, insert: () => Result): Result {
    return this.#write(() => {
      this.#sql
        .run`DELETE FROM accounts WHERE email = ${email} AND id IN (SELECT account_id FROM departures)`;
      return insert();
    });
  }

  change(id: string, to: Role | 'removed', byId?: string): void {
    const sql = this.#sql;
    this.#write(() => {
      const member = sql.row<{ name: string; role: Role }>`SELECT name, role FROM members WHERE id = ${id}`;
      const admins = this.#admins();
      if (byId && !admins.includes(byId)) throw new Refused('forbidden', 'You are no longer an admin.');
      if (!member || member.role === to) return;
      if (admins.join() === id)
        throw new Refused('conflict', `${member.name} is the last admin. Make someone else an admin first.`);

      if (to === 'removed') this.#remove(id, member.role);
      else sql.run`REPLACE INTO roles VALUES (${id}, ${to}, ${this.#nextMs()})`;
    });
  }

  adminsKey(): string {
    return [...this.#admins(), this.#latestMs()].join();
  }

  #remove(id: string, role: Role): void {
    const sql = this.#sql;
    const wasEverAdmin =
      role === 'admin' || sql.count`SELECT count(*) FROM roles WHERE account_id = ${id}` > 0;
    sql.run`DELETE FROM sessions WHERE account_id = ${id}`;
    if (wasEverAdmin) sql.run`REPLACE INTO departures VALUES (${id}, ${this.#nextMs()})`;
    else sql.run`DELETE FROM accounts WHERE id = ${id}`;
  }

  /** Runs a change in one transaction. An admin who was spared first becomes one for good, or a new admin would oust them. */
  #write<Result>(work: () => Result): Result {
    const sql = this.#sql;
    const write = sql.transaction(() => {
      const spared = sql.value`SELECT id FROM spared`;
      if (spared) {
        sql.run`REPLACE INTO roles VALUES (${spared}, 'admin', ${this.#nextMs()})`;
        sql.run`DELETE FROM departures WHERE account_id = ${spared}`;
      }
      sql.run`DELETE FROM accounts WHERE id IN (SELECT account_id FROM departures WHERE at < ${Date.now() - DEPARTED_KEPT_MS})`;
      return work();
    });
    return write.immediate();
  }

  #admins(): string[] {
    return this.#sql.column`SELECT id FROM members WHERE role = 'admin' ORDER BY id`;
  }

  #latestMs(): number {
    return this.#sql.count`SELECT max(at) FROM (SELECT at FROM roles UNION ALL SELECT at FROM departures)`;
  }

  /** A time after every change that this node knows of, whatever the clocks say. */
  #nextMs(): number {
    return Math.max(Date.now(), this.#latestMs() + 1);
  }
}
