import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { runCommand } from './command.ts';
import { runProcess } from './process.ts';
import { environmentOf } from './shop.ts';

/** Runs `holdline customer` beside a shop. */
export async function customerCommand(shop, args, options = {}) {
  const settings = { mongodb: { connectTimeoutMs: options.isDown ? 500 : 30_000 } };
  const env = environmentOf({ ...options, settings, dataDir: shop.dataDir });
  // With no service on the folder, closing the last connection would empty the logs that a test searches.
  const run = shop.url ? runCommand : runProcess;
  const { code, stdout, stderr } = await run(['customer', ...args, '--json'], env);
  return { code, stderr, ...(stdout && JSON.parse(stdout)) };
}

/** The first column of a query on one of a shop's files. */
export function column({ dataDir }, file, sql) {
  const database = new Sqlite(join(dataDir, file), { fileMustExist: true });
  try {
    return database.prepare(sql).pluck().all();
  } finally {
    database.close();
  }
}

/** The files of a data folder in whose bytes the pattern occurs. One that vanishes meanwhile holds nothing. */
export function filesHolding({ dataDir }, pattern) {
  return readdirSync(dataDir, { recursive: true }).filter((name) => {
    const path = join(dataDir, name);
    try {
      return statSync(path).isFile() && pattern.test(readFileSync(path, 'latin1'));
    } catch (error) {
      if (error.code === 'ENOENT') return false;
      throw error;
    }
  });
}
