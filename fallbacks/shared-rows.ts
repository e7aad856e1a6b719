import { sqlOn } from './clients/sql.ts';
import { migrate, openDatabase } from './clients/sqlite.ts';

const BATCH_ROWS = 200;

/** `versions` has each row's latest version, even if deleted. `node` is null until a local write has been sent. */
const MIGRATIONS = [
  `CREATE TABLE versions (
     name TEXT, key TEXT, at INTEGER NOT NULL, node TEXT, PRIMARY KEY (name, key)
   ) WITHOUT ROWID;
   CREATE INDEX versions_to_send ON versions (at) WHERE node IS NULL;`,
];

export interface SharedTable {
  key: string[];
  others: string[];
  /** Whether a deletion outranks any edit, which is safe if the table's keys are never used again. */
  isDeletionFinal?: boolean;
  /** A column with unique values. Of two rows with the same value, the later stays. */
  unique?: string;
}

type Row = Record<string, unknown>;

/** One row as a node had it at some time. */
export interface Version {
  name: string;
  /** The row's key values, as a JSON list. */
  key: string;
  at: number;
  node: string;
  row: Row | null;
}

const FINAL = Number.MAX_SAFE_INTEGER;

const quoted = (columns: string[]) => columns.map((column) => `"${column}"`).join(', ');
const keyOf = (row: string, { key }: SharedTable) =>
  `json_array(${key.map((column) => `${row}."${column}"`)})`;
const isKey = ({ key }: SharedTable) => key.map((column) => `"${column}" = ?`).join(' AND ');

/** A string that sorts the versions of a row: the highest wins. */
export const rankOf = ({ at, node }: Pick<Version, 'at' | 'node'>) =>
  `${String(at).padStart(16, '0')} ${node}`;

/**
 * Keeps some tables of a SQLite file alike on several nodes: the last write to a row wins. Triggers note the writes,
 * so the tables' owners know nothing of this, and a write by another process counts too.
 */
export function openSharedRows(path: string, tables: Record<string, SharedTable>, node: string) {
  const database = openDatabase(path);
  // A row may arrive before the one that it refers to.
  database.pragma('foreign_keys = OFF');
  migrate(database, 'versions', MIGRATIONS);
  const sql = sqlOn(database);
  for (const [name, table] of Object.entries(tables)) watch(name, table);

  function watch(name: string, table: SharedTable): void {
    const now = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";
    const noting = (verb: string, row: string, at = now) =>
      `CREATE TRIGGER IF NOT EXISTS ${name}_${verb} AFTER ${verb} ON ${name} BEGIN
         INSERT INTO versions VALUES ('${name}', ${keyOf(row, table)}, ${at}, NULL)
         ON CONFLICT DO UPDATE SET at = min(max(at + 1, excluded.at), ${FINAL}), node = NULL;
       END;`;

    database.exec(
      `${noting('insert', 'NEW')} ${noting('update', 'NEW')}
       ${noting('delete', 'OLD', table.isDeletionFinal ? String(FINAL) : now)}
       INSERT OR IGNORE INTO versions SELECT '${name}', ${keyOf(name, table)}, 1, NULL FROM ${name};`,
    );
  }

  function read({ name, key }: Version): Row | null {
    const table = tables[name];
    if (!table) return null;
    const select = `SELECT ${quoted([...table.key, ...table.others])} FROM ${name} WHERE ${isKey(table)}`;
    return database.prepare<unknown[], Row>(select).get(JSON.parse(key)) ?? null;
  }

  function outranks(version: Version, key: string): boolean {
    const known = sql.row<Version>`
      SELECT at, ifnull(node, ${node}) AS node FROM versions WHERE name = ${version.name} AND key = ${key}`;
    return !known || rankOf(version) > rankOf(known);
  }

  function write(table: SharedTable, version: Version): void {
    const { name, key, row } = version;
    const remove = database.prepare(`DELETE FROM ${name} WHERE ${isKey(table)}`);
    const rival = rivalOf(table, version);
    // The loser's own node deletes it when it meets the winner.
    if (rival && !outranks(version, rival)) return;
    if (rival) remove.run(JSON.parse(rival));

    const columns = [...table.key, ...table.others];
    const replace = `REPLACE INTO ${name} (${quoted(columns)}) VALUES (${columns.map(() => '?')})`;
    if (row) database.prepare(replace).run(columns.map((column) => row[column]));
    else remove.run(JSON.parse(key));
    // Over what the triggers have just noted.
    note(version);
  }

  function rivalOf(table: SharedTable, { name, key, row }: Version): string | undefined {
    if (!table.unique || !row) return undefined;
    return database
      .prepare<[unknown, string], string>(
        `SELECT ${keyOf(name, table)} AS rival FROM ${name} WHERE "${table.unique}" = ? AND rival != ?`,
      )
      .pluck()
      .get(row[table.unique], key);
  }

  function note({ name, key, at, node }: Version): void {
    sql.run`REPLACE INTO versions VALUES (${name}, ${key}, ${at}, ${node})`;
  }

  return {
    /** Passes a batch of unsent local writes to `send`. If that throws, the next call has them again. */
    takeWritten(send: (versions: Version[]) => void): void {
      const unsent = () =>
        sql.rows<Version>`SELECT name, key, at FROM versions WHERE node IS NULL ORDER BY at LIMIT ${BATCH_ROWS}`;
      if (unsent().length === 0) return;

      const take = database.transaction(() => {
        const versions = unsent().map((version) => ({ ...version, node, row: read(version) }));
        for (const version of versions) note(version);
        send(versions);
      });
      take.immediate();
    },

    /** Applies other nodes' versions. Their order and any repeats make no difference to the result. */
    merge(versions: Version[]): void {
      const merge = database.transaction(() => {
        for (const version of versions) {
          const table = tables[version.name];
          if (table && outranks(version, version.key)) write(table, version);
        }
      });
      merge.immediate();
    },

    close(): void {
      database.close();
    },
  };
}
