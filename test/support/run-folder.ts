/** Runs once before the tests, and gives them a temporary folder that is removed after the run. */
import { chmodSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const IN_MEMORY = '/dev/shm';

/** Room for every worker's databases and files. A container's /dev/shm is often only 64 MB. */
const NEEDED_BYTES = 4 * 2 ** 30;

function hasRoom(path) {
  try {
    const { bavail, bsize } = statfsSync(path);
    return bavail * bsize >= NEEDED_BYTES;
  } catch {
    return false;
  }
}

export default function makeRunFolder(project) {
  // In memory, the sync that ends each of SQLite's and MongoDB's commits costs nothing.
  const parent = !process.env.TMPDIR && hasRoom(IN_MEMORY) ? IN_MEMORY : tmpdir();
  const path = mkdtempSync(join(parent, 'holdline-tests-'));
  // Some tests run a command as another user.
  chmodSync(path, 0o711);
  project.provide('runFolder', path);
  return () => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}
