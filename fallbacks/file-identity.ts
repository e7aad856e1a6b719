import { statSync } from 'node:fs';

export const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

/** Says what has become of a file; undefined while it is still the one at its path. */
export type FileFate = () => 'deleted' | 'replaced' | undefined;

/** Remembers which file is at a path. A process that has it open is not told when another takes its place. */
export function trackFile(path: string): FileFate {
  const inode = statOf(path)?.ino;
  return () => {
    const found = statOf(path);
    if (found?.ino === inode) return undefined;
    return found ? 'replaced' : 'deleted';
  };
}
