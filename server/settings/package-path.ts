import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = dirname(createRequire(import.meta.url).resolve('holdline/package.json'));

/** The path of a file that ships with Holdline, whether this runs from the source or from `dist`. */
export function packagePath(relative: string): string {
  return join(ROOT, relative);
}
