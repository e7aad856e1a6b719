/** Fills a workspace's folder. It is only ever called through `confined`, so no file can hold up the chat. */
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { addFile, type Contents } from '../../../tools/analysis/contents.ts';
import type { ShopLocale } from '../../../tools/analysis/notation.ts';
import { Passages } from '../../../tools/analysis/passages.ts';
import { Tables } from '../../../tools/analysis/tables.ts';
import { PASSAGES_FILE, TABLES_FILE } from '../../../tools/analysis/workspace.ts';
import { addOrders, addStatistics, type ShopData } from './shop-tables.ts';

interface LoadRequest {
  folder: string;
  files: { path: string; locale: ShopLocale }[];
  shop: ShopData;
  timeZone: string;
}

export default async function load({ folder, files: given, shop, timeZone }: LoadRequest) {
  const open = (name: string) => new Sqlite(join(folder, name)).exec('PRAGMA synchronous = OFF; BEGIN');
  const [ofTables, ofPassages] = [open(TABLES_FILE), open(PASSAGES_FILE)];
  const [tables, passages] = [new Tables(ofTables), new Passages(ofPassages)];

  // The files come first, so that one called orders.csv keeps its name.
  const files = [];
  for (const { path, locale } of given) files.push(await addFile(path, tables, passages, locale));
  const orders = await addOrders(tables, shop, timeZone);
  const contents: Contents = { files, shopTables: [...orders, ...(await addStatistics(tables, shop))] };

  for (const database of [ofTables, ofPassages]) database.exec('COMMIT').close();
  return { contents, orderTables: orders.map(({ name }) => name) };
}
