import { mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { confined } from '../../../fallbacks/confined.ts';
import { tablesOf } from '../../../tools/analysis/contents.ts';
import { Workspace } from '../../../tools/analysis/workspace.ts';
import type { Habits, NotationQuestion, Upload } from '../../protocol/analysis.ts';
import { Refused } from '../../protocol/refusal.ts';
import { isUploadName, MAX_NAME_BYTES } from '../../settings/data-folder.ts';
import type { Settings } from '../../settings/settings.ts';
import { habitsOf, keepHabits } from './kept-habits.ts';
import type load from './load.ts';
import type { ShopData } from './shop-tables.ts';

const MAX_FILES = 50;
const LOAD_LIMITS = { timeMs: 300_000, memoryMb: 1_024 };

export interface OpenWorkspace {
  workspace: Workspace;
  /** When the orders were copied; undefined unless the SQL or table name mentions one of the orders' tables. */
  ordersAsOf(sql: string): string | undefined;
}

interface Parts {
  folder: string;
  /** The folder for temporary workspaces. */
  scratch: string;
  shop(): ShopData;
  settings: Pick<Settings, 'timeZone' | 'analyst'>;
}

function undecided(name: string, questions: NotationQuestion[]): Refused {
  const asked = questions.map(({ habit, example, options }) => {
    const answers = options.map(({ choice, meaning }) => `${meaning} (${habit}=${choice})`);
    return `${example} may be ${answers.join(' or ')}.`;
  });
  return new Refused('invalid_payload', `Cannot read ${name}: ${asked.join(' ')}`, questions);
}

/** The folder of the analyst's files, and the shop's data beside it. */
export class Uploads {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async list(): Promise<Upload[]> {
    const { folder } = this.#parts;
    const names = await readdir(folder).catch((error) =>
      error.code === 'ENOENT' ? [] : Promise.reject(error),
    );
    const uploads = [];
    for (const name of names.filter(isUploadName).sort()) {
      const file = await stat(join(folder, name)).catch(() => undefined);
      if (file?.isFile()) uploads.push({ name, bytes: file.size, at: file.mtime.toISOString() });
    }
    return uploads;
  }

  /** Stores a file if it can be read with these `habits`, which are kept with it, and returns notes on how it was read. */
  async put(given: string, content: Buffer, habits: Habits, signal: AbortSignal) {
    const name = given.normalize();
    if (!isUploadName(name))
      throw new Refused(
        'invalid_payload',
        `A file's name may have up to ${MAX_NAME_BYTES} bytes, with no slash and no dot at its start.`,
      );
    const uploads = await this.list();
    const hasReplaced = uploads.some((upload) => upload.name === name);
    if (!hasReplaced && uploads.length >= MAX_FILES)
      throw new Refused('no_room_for_files', `The analyst holds up to ${MAX_FILES} files. Delete one first.`);

    const unreadable = (cause: string) => new Refused('invalid_payload', `Cannot read ${name}: ${cause}.`);
    return this.#inScratch(async (folder) => {
      const path = join(await mkdtemp(join(folder, 'upload-')), name);
      await writeFile(path, content, { mode: 0o600, flush: true });
      await keepHabits(path, habits);
      const { contents } = await this.#load(folder, [path], {}, signal).catch((error) =>
        Promise.reject(unreadable(error.message)),
      );
      for (const file of contents.files)
        if (file.kind === 'unreadable')
          throw file.questions ? undecided(name, file.questions) : unreadable(file.problem);

      await mkdir(this.#parts.folder, { recursive: true, mode: 0o700 });
      await rename(path, join(this.#parts.folder, name));
      await keepHabits(join(this.#parts.folder, name), habits);
      const tables = tablesOf(contents);
      const notes = tables.flatMap(({ name, rowCount, columns, notes }) => [
        `Table "${name}", rows: ${rowCount}. Columns: ${columns.map(({ name, type }) => `${name} (${type})`).join(', ')}.`,
        ...notes,
      ]);
      return { notes, hasWarnings: tables.some((table) => table.notes.length > 0), hasReplaced };
    });
  }

  /** Deletes a file. Safe to call twice. */
  async remove(name: string): Promise<void> {
    if (!isUploadName(name)) return;
    await rm(join(this.#parts.folder, name), { force: true });
    await keepHabits(join(this.#parts.folder, name), {});
  }

  /** Calls `use` with a temporary workspace that holds the files and the shop's data as they are now. */
  async open<T>(signal: AbortSignal, use: (opened: OpenWorkspace) => Promise<T>): Promise<T> {
    const { queryMs: timeMs, memoryMb, maxRows } = this.#parts.settings.analyst;
    const paths = (await this.list()).map(({ name }) => join(this.#parts.folder, name));
    if (paths.length > MAX_FILES)
      throw new Error(`there are ${paths.length} files, and the analyst reads up to ${MAX_FILES}`);
    const shop = this.#parts.shop();

    return this.#inScratch(async (folder) => {
      const { contents, orderTables } = await this.#load(folder, paths, shop, signal).catch((error) =>
        Promise.reject(new Error(`the files and orders could not be read: ${error.message}`)),
      );
      const readsOrders = (sql: string) =>
        sql.split(/\W+/).some((word) => orderTables.includes(word.toLowerCase()));
      return use({
        workspace: new Workspace(folder, contents, { timeMs, memoryMb, maxRows }),
        ordersAsOf: (sql) => (readsOrders(sql) ? shop.orders?.asOf : undefined),
      });
    });
  }

  async #load(folder: string, paths: string[], shop: ShopData, signal: AbortSignal) {
    const {
      timeZone,
      analyst: { dateOrder, decimal, sums },
    } = this.#parts.settings;
    const files = await Promise.all(
      paths.map(async (path) => ({
        path,
        locale: { timeZone, dateOrder, decimal, sums, ...(await habitsOf(path)) },
      })),
    );
    const request = { folder, files, shop, timeZone };
    return confined<typeof load>('server/desk/analyst/load', request, LOAD_LIMITS, signal);
  }

  async #inScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
    await mkdir(this.#parts.scratch, { recursive: true, mode: 0o700 });
    const folder = await mkdtemp(join(this.#parts.scratch, 'holdline-analysis-'));
    return use(folder).finally(() => rm(folder, { recursive: true, force: true }));
  }
}
