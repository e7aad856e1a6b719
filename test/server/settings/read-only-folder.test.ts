import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../server/settings/package-path.ts';
import { scratchFolder } from '../../support/scratch.ts';

/** Permissions do not bind root, so root runs the command as a user with no rights. */
const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

test.for([['serve'], ['ask', 'hello']])(
  '%s names a read-only data folder and the cause',
  (args, { skip }) => {
    const folder = scratchFolder();
    chmodSync(folder, 0o555);
    const options = {
      ...UNPRIVILEGED,
      cwd: folder,
      env: { PORT: '0', HOLDLINE_DATA_DIR: folder },
      timeout: 50_000,
    };
    const run = (...more) =>
      spawnSync(process.execPath, [packagePath('dist/server/cli/main.js'), ...more], options);
    skip(run('--help').status !== 0, 'that user cannot read this checkout');

    const { status, stderr } = run(...args);

    expect(String(stderr)).toMatch(new RegExp(`Cannot write ${folder}.*permission`));
    expect(status).toBe(1);
  },
);
