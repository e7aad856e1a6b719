/** The analyst's tools. No customer's turn is given them, and they cannot run with its context. */
import { z } from 'zod';
import { defineTool, type Output, type Tool } from '../tool.ts';
import { abridge } from './abridge.ts';
import type { FileInfo } from './contents.ts';
import type { QueryResult, TableInfo } from './tables.ts';
import type { Workspace } from './workspace.ts';

interface FileContext {
  workspace: Workspace;
  /** Results that SQL may use as tables, by name. */
  earlier: Record<string, QueryResult>;
  signal: AbortSignal;
}

export type FileTool = Tool<unknown, Output, FileContext>;

const file = z.string().min(1).max(300);

const outline = ({ name, rowCount, columns, notes }: TableInfo) => ({
  table: name,
  rowCount,
  columns: Object.fromEntries(columns.map(({ name, type }) => [name, type])),
  ...(notes.length > 0 && { notes }),
});

const listed = ({ name, ...rest }: FileInfo) =>
  rest.kind === 'table'
    ? { file: name, kind: rest.kind, tables: rest.tables.map(outline) }
    : { file: name, ...rest, questions: undefined };

export const listFiles = defineTool({
  name: 'list_files',
  description: "Lists the documents and tables that there are, with each table's columns.",
  input: z.object({}),
  run: async (_input, { workspace: { contents } }: FileContext) => ({
    output: {
      outcome: 'found',
      files: contents.files.map(listed),
      // No counts here: only inspecting or querying an orders table records how old its data is.
      shopTables: contents.shopTables.map((table) => ({ ...outline(table), rowCount: undefined })),
    },
  }),
});

export const askDocument = defineTool({
  name: 'ask_document',
  description:
    'Gives the passages of a PDF, Markdown or text file that bear on a question. ' +
    "A long one is searched by keywords, so use the document's own language.",
  input: z.object({ file, question: z.string().min(1).max(1_000) }),
  async run({ file, question }, { workspace, signal }: FileContext) {
    const { excerpts: passages, isWhole } = await workspace.search(file, question, signal);
    return { output: { outcome: passages.length > 0 ? 'found' : 'no_match', isWhole, passages } };
  },
});

export const inspectTable = defineTool({
  name: 'inspect_table',
  description: 'Gives the columns, types and first rows of an XLSX or CSV file, or of a table by its name.',
  input: z.object({ file }),
  async run({ file }, { workspace }: FileContext) {
    const tables = workspace.tables(file).map((one) => ({ ...outline(one), firstRows: one.firstRows }));
    return { output: { outcome: 'found', tables } };
  },
});

const queryTables = defineTool({
  name: 'query_tables',
  description:
    'Runs one read-only SQLite SELECT over the tables. Put the names of tables and columns in double quotes. ' +
    "Dates are text such as '2026-09-15' or '2026-09-15 08:30:00', in the shop's time zone. " +
    'Numbers are REAL, so CAST an id to INTEGER before you use it as text.',
  input: z.object({ sql: z.string().min(1).max(10_000) }),
  async run({ sql }, { workspace, earlier, signal }: FileContext) {
    const table = await workspace.query(sql, earlier, signal);
    const rows = abridge(table.rows);
    const count = table.isCut ? { moreRowsThan: table.rows.length } : { rowCount: table.rows.length };
    const isPart = table.isCut || rows.length < table.rows.length;
    const note = isPart ? 'These are only the first rows. Count and add up in SQL.' : undefined;
    return { output: { outcome: 'found', columns: table.columns, rows, ...count, note }, table };
  },
});

export const FILE_TOOLS: FileTool[] = [listFiles, askDocument, inspectTable, queryTables];
