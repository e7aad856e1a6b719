import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const OTHERS = 0o077;

/** Errors to ignore: the path is gone, another user's, or on a disk without permissions, as a volume's root may be. */
const CANNOT_CHANGE = ['ENOENT', 'EPERM', 'EACCES', 'EROFS', 'ENOTSUP'];

/** Removes all access to a path but the owner's; with `isDeep`, to everything inside too. It follows no link. */
export function makeOwnerOnly(path: string, isDeep = false): void {
  try {
    const found = lstatSync(path);
    if (found.mode & OTHERS && !found.isSymbolicLink()) chmodSync(path, found.mode & 0o700);
    if (isDeep && found.isDirectory())
      for (const name of readdirSync(path)) makeOwnerOnly(join(path, name), true);
  } catch (error) {
    if (!CANNOT_CHANGE.includes(Object(error).code)) throw error;
  }
}
