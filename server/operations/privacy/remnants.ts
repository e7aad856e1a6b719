/**
 * SQLite overwrites a row that is deleted, but not the copies that it left in the unused middle of a page when it
 * moved the row earlier. This looks there, and is only ever called through `confined`: closing a file that the
 * same process has open in SQLite would drop SQLite's locks.
 */
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { openDatabase } from '../../../fallbacks/clients/sqlite.ts';
import { LOCAL } from '../../../tools/orders/emails.ts';
import { hashOf, REFERENCE, referenceTermsOf, termsOf } from './terms.ts';

/** The size of a b-tree page's header, by page type. Pages of other types have no unused middle. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
const AROUND_AT = new RegExp(`@(?<=(${LOCAL.source}{1,64})@)(?=(${LOCAL.source}{1,80}))`, 'gu');

/** Yields the text in the unused space between each page's header and its rows, by SQLite's file format. */
function* unusedTextsOf(path: string): Iterable<string> {
  const file = openSync(path, 'r');
  try {
    const header = Buffer.alloc(18);
    readSync(file, header);
    const size = header.readUInt16BE(16);
    const page = Buffer.alloc(size === 1 ? 65_536 : size);

    // The first page holds only the schema.
    for (let at = page.length; at > 0 && readSync(file, page, 0, page.length, at) > 0; at += page.length) {
      const headerBytes = HEADER_BYTES[page[0] ?? 0];
      if (!headerBytes) continue;
      const text = page.toString(
        'utf8',
        headerBytes + 2 * page.readUInt16BE(3),
        page.readUInt16BE(5) || page.length,
      );
      yield text.replaceAll('\0', '');
    }
  } finally {
    closeSync(file);
  }
}

/** Every term that a text may hold. Columns touch each other, so every start and end of an address is tried. */
function* termsIn(text: string): Iterable<string> {
  for (const word of new Set(text.match(REFERENCE))) if (/\d/.test(word)) yield* referenceTermsOf(word);

  for (const [, before = '', after = ''] of text.matchAll(AROUND_AT))
    for (let start = 0; start < before.length; start++)
      for (let end = after.indexOf('.') + 3; end <= after.length; end++)
        yield* termsOf({ email: `${before.slice(start)}@${after.slice(0, end)}` });
}

function hasRemnants(path: string, erased: Set<string>): boolean {
  for (const text of unusedTextsOf(path)) {
    if (text.match(UUID)?.some((id) => erased.has(id))) return true;
    for (const term of termsIn(text)) if (erased.has(hashOf(term))) return true;
  }
  return false;
}

/** Vacuums each file that still holds something with a tombstone. Returns whether there was any. */
export default function removeRemnants({ paths, names }: { paths: string[]; names: string[] }): boolean {
  const erased = new Set(names);
  const unclean = paths.filter((path) => existsSync(path) && hasRemnants(path, erased));
  for (const path of unclean) openDatabase(path).exec('VACUUM').close();
  return unclean.length > 0;
}
