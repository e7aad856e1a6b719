import { chmodSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const OTHERS = 0o077;

/** Gone meanwhile, another user's, or on a disk without permissions. A volume's root is often one of these. */
const CANNOT_CHANGE = ['ENOENT', 'EPERM', 'EACCES', 'EROFS', 'ENOTSUP'];

/** Takes away all access but the owner's, with `isDeep` from everything inside too. It follows no link. */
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
