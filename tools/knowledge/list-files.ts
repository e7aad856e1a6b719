import type { Stats } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { causeOf } from '../../fallbacks/cause.ts';

/** Hidden files, what editors leave behind, and the pictures and styles that come with saved pages. */
const NOT_AN_ARTICLE =
  /^[.~#]|~$|^(node_modules|__MACOSX|thumbs\.db|desktop\.ini)$|\.(tmp|bak|sw[a-p]|png|jpe?g|gif|webp|avif|svg|ico|css|js|woff2?)$/i;

/** How many entries are examined at once. Thousands would hold the event loop and delay other file work. */
const NAMES_AT_ONCE = 32;

/** Whether `listFiles` would list a file with this path. */
export const isArticleName = (file: string) =>
  file.split('/').every((name) => name && !NOT_AN_ARTICLE.test(name));

export interface Listed {
  /** Relative to the folder, with forward slashes. */
  file: string;
  /** Changes whenever the file does. */
  stamp: string;
  /** Why the file could not be examined. */
  cause?: string;
}

/** Every file under a folder, in order. Rejects when the folder itself cannot be read. */
export async function listFiles(folder: string): Promise<Listed[]> {
  const listed: Listed[] = [];

  async function walk(path: string, above: string[]): Promise<void> {
    // A link may lead back to a folder that holds it.
    const place = await realpath(join(folder, path));
    if (above.includes(place)) return;

    const names = (await readdir(join(folder, path))).filter((name) => !NOT_AN_ARTICLE.test(name));
    for (let start = 0; start < names.length; start += NAMES_AT_ONCE) {
      const some = names.slice(start, start + NAMES_AT_ONCE);
      await Promise.all(some.map((name) => visit(posix.join(path, name), [...above, place])));
    }
  }

  async function visit(file: string, above: string[]): Promise<void> {
    try {
      const stats = await stat(join(folder, file));
      if (stats.isFile()) listed.push({ file, stamp: stampOf(stats) });
      else if (stats.isDirectory()) await walk(file, above);
    } catch (error) {
      listed.push({ file, stamp: '', cause: causeOf(error) });
    }
  }

  await walk('', []);
  // A folder that was moved away during the walk would look as if its files had been deleted.
  await stat(folder);
  return listed.sort((a, b) => (a.file < b.file ? -1 : 1));
}

/** A file's stamp. The change time catches a copy that keeps the old size and date, and a change of permissions. */
const stampOf = ({ size, mtimeMs, ctimeMs }: Stats) => `${size}:${mtimeMs}:${ctimeMs}`;
