import { randomUUID } from 'node:crypto';
import { columnsOf, type Database, migrate } from '../../../fallbacks/clients/sqlite.ts';
import { DAY_MS } from '../../../fallbacks/clock.ts';
import { hashToken, newToken } from '../../conversations/tokens.ts';
import type { Account, Role } from '../../protocol/desk.ts';
import { Refused } from '../../protocol/refusal.ts';
import { hashPassword, newPassword, type PasswordCost } from './passwords.ts';
import { ROLES_MIGRATION, Roles } from './roles.ts';

export const SESSION_LASTS_MS = 14 * DAY_MS;

const NETWORKS_REMEMBERED = 20;

const MIGRATIONS = [
  `CREATE TABLE accounts (
     id TEXT PRIMARY KEY,
     email TEXT NOT NULL UNIQUE,
     name TEXT NOT NULL,
     role TEXT NOT NULL,
     is_available INTEGER NOT NULL DEFAULT 1,
     password_hash TEXT NOT NULL
   );
   CREATE TABLE sessions (
     token_hash TEXT PRIMARY KEY,
     account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
     expires_at INTEGER NOT NULL
   );`,
  // Apart from the account, so that among several nodes going away cannot undo a new password.
  `CREATE TABLE away (account_id TEXT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE);
   INSERT INTO away SELECT id FROM accounts WHERE NOT is_available;
   ALTER TABLE accounts DROP is_available;`,
  `CREATE TABLE sign_ins (
     account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
     network TEXT NOT NULL,
     PRIMARY KEY (account_id, network)
   );`,
  ROLES_MIGRATION,
];

type Row = Omit<Account, 'isAvailable'> & { isAvailable: number };

const accountOf = (row: Row): Account => ({ ...row, isAvailable: row.isAvailable === 1 });

function prepare(database: Database) {
  migrate(database, 'accounts', MIGRATIONS);
  const column = columnsOf(database);
  const select = <Parameters extends unknown[]>(rest: string) =>
    database.prepare<Parameters, Row>(
      `SELECT id, email, name, role, id NOT IN away AS isAvailable FROM members ${rest}`,
    );

  return {
    all: select<[]>('ORDER BY name COLLATE NOCASE, email'),
    bySession: select<[string, number]>(
      'JOIN sessions ON account_id = id WHERE token_hash = ? AND expires_at > ?',
    ),
    passwordHash: column<[string]>('SELECT password_hash FROM members WHERE email = ?'),
    add: database.prepare<[Account & { hash: string }]>(
      `INSERT OR IGNORE INTO accounts (id, email, name, role, password_hash)
       VALUES (:id, :email, :name, :role, :hash)`,
    ),
    goAway: database.prepare<[string]>('REPLACE INTO away VALUES (?)'),
    comeBack: database.prepare<[string]>('DELETE FROM away WHERE account_id = ?'),
    setPassword: database.prepare<[string, string]>('UPDATE accounts SET password_hash = ? WHERE id = ?'),
    begin: database.prepare<[string, number, string]>(
      'INSERT INTO sessions SELECT ?, id, ? FROM members WHERE password_hash = ?',
    ),
    end: database.prepare<[string, number]>('DELETE FROM sessions WHERE token_hash = ? OR expires_at <= ?'),
    signInFrom: database.prepare<[string, string]>(
      'SELECT 1 FROM sign_ins JOIN accounts ON id = account_id WHERE email = ? AND network = ?',
    ),
    noteSignIn: database.prepare<[string, string]>(
      'REPLACE INTO sign_ins SELECT id, ? FROM accounts WHERE email = ?',
    ),
    forgetSignIns: database.prepare<[string]>(
      `DELETE FROM sign_ins WHERE rowid IN (
         SELECT sign_ins.rowid FROM sign_ins JOIN accounts ON id = account_id WHERE email = ?
         ORDER BY sign_ins.rowid DESC LIMIT -1 OFFSET ${NETWORKS_REMEMBERED})`,
    ),
    endOthers: database.prepare<[string, string]>(
      'DELETE FROM sessions WHERE account_id = ? AND token_hash != ?',
    ),
  };
}

/**
 * The staff and their sessions. Nothing is cached, so what `holdline staff` changes from another process
 * holds from the next request on.
 */
export class Accounts {
  readonly passwordCost: PasswordCost | undefined;
  readonly #database: Database;
  readonly #roles: Roles;
  readonly #sql: ReturnType<typeof prepare>;

  constructor(database: Database, passwordCost?: PasswordCost) {
    this.passwordCost = passwordCost;
    this.#database = database;
    this.#sql = prepare(database);
    this.#roles = new Roles(database);
  }

  all(): Account[] {
    return this.#sql.all.all().map(accountOf);
  }

  /** Finds an account by its id or email. Throws if there is none. */
  get(key: string): Account {
    const account = this.all().find(({ id, email }) => key === id || key === email);
    if (!account) throw new Refused('not_found', `There is no member of staff ${key}.`);
    return account;
  }

  async add(details: Pick<Account, 'email' | 'name' | 'role'>, password = newPassword()) {
    const account = { id: randomUUID(), ...details, isAvailable: true };
    const hash = await hashPassword(password, this.passwordCost);
    const { changes } = this.#roles.admit(account.email, () => this.#sql.add.run({ ...account, hash }));
    if (changes === 0) throw new Refused('conflict', `${account.email} already has an account.`);
    return { account, password };
  }

  /** Removes an account. Throws if it is the last admin's, or if `byId` is no longer an admin. */
  remove(id: string, byId?: string): void {
    this.#roles.change(id, 'removed', byId);
  }

  /** Changes a role. Throws if that would leave no admin, or if `byId` is no longer an admin. */
  setRole(id: string, role: Role, byId?: string): void {
    this.#roles.change(id, role, byId);
  }

  /** A key that nodes share for as long as they agree on who the admins are. */
  adminsKey(): string {
    return this.#roles.adminsKey();
  }

  setAvailable(id: string, isAvailable: boolean): void {
    (isAvailable ? this.#sql.comeBack : this.#sql.goAway).run(id);
  }

  /** Sets a password, and ends all of the account's sessions except that of `keptToken`. */
  async setPassword(account: Account, password = newPassword(), keptToken = '') {
    const hash = await hashPassword(password, this.passwordCost);
    this.#database.transaction(() => {
      this.#sql.setPassword.run(hash, account.id);
      this.#sql.endOthers.run(account.id, hashToken(keptToken));
    })();
    return { account, password };
  }

  passwordHashOf(email: string): string | undefined {
    return this.#sql.passwordHash.get(email);
  }

  /** Whether a network is among the latest from which an account's right password was given. */
  hasSignedInFrom(email: string, network: string): boolean {
    return this.#sql.signInFrom.get(email, network) !== undefined;
  }

  noteSignIn(email: string, network: string): void {
    this.#sql.noteSignIn.run(network, email);
    this.#sql.forgetSignIns.run(email);
  }

  /** Returns a new session's token. It goes by the checked hash, so a reset or removal meanwhile voids it. */
  beginSession(passwordHash: string): string {
    const token = newToken();
    this.#sql.begin.run(hashToken(token), Date.now() + SESSION_LASTS_MS, passwordHash);
    return token;
  }

  endSession(token: string): void {
    this.#sql.end.run(hashToken(token), Date.now());
  }

  signedIn(token: string): Account | undefined {
    const row = this.#sql.bySession.get(hashToken(token), Date.now());
    return row && accountOf(row);
  }
}
