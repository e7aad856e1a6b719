import type { Statement } from 'better-sqlite3';
import type { Database } from './sqlite.ts';

/** A list is bound as JSON, for `json_each`; a boolean as 1 or 0; and undefined as NULL. */
type Value = string | number | boolean | string[] | number[] | null | undefined;
type Query = [text: TemplateStringsArray, ...values: Value[]];

function bindable(value: Value) {
  if (Array.isArray(value)) return JSON.stringify(value);
  return typeof value === 'boolean' ? Number(value) : (value ?? null);
}

export type Sql = ReturnType<typeof sqlOn>;

/** Template tags that run SQL. Each statement is prepared once, and every `${value}` is bound, never spliced in. */
export function sqlOn(database: Database) {
  const statements = new WeakMap<TemplateStringsArray, Statement>();

  function execute(method: 'run' | 'get' | 'all', [text, ...values]: Query, isFirstColumn = false): unknown {
    const statement = statements.get(text) ?? database.prepare(text.join('?'));
    statements.set(text, statement);
    return (isFirstColumn ? statement.pluck() : statement)[method](values.map(bindable));
  }

  return {
    transaction: database.transaction.bind(database),
    run: (...query: Query) => execute('run', query) as { changes: number },
    row: <Row>(...query: Query) => execute('get', query) as Row | undefined,
    rows: <Row>(...query: Query) => execute('all', query) as Row[],
    /** The first column of the first row. */
    value: <Cell = string>(...query: Query) => execute('get', query, true) as Cell | undefined,
    /** The number in the first column of the first row; 0 if there is no row. */
    count: (...query: Query) => Number(execute('get', query, true) ?? 0),
    /** The first column of every row. */
    column: <Cell = string>(...query: Query) => execute('all', query, true) as Cell[],
  };
}
