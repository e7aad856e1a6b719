/** Finds or installs Dovecot. The tests write the settings of version 2.3, which 2.4 does not read. */
import { execFile } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import which from 'which';

const run = promisify(execFile);

/** While this script refuses, a package that is being installed starts no service. */
const START_POLICY = '/usr/sbin/policy-rc.d';

export const HOW_TO_GET_DOVECOT =
  'Install Dovecot 2.3 (dovecot-imapd in Debian 12 or Ubuntu 24.04), or set DOVECOT_BIN to it.';

const installed = () => which('dovecot', { nothrow: true, path: `${process.env.PATH}:/usr/sbin` });

export async function findDovecot() {
  const path = process.env.DOVECOT_BIN || (await installed());
  if (!path) return undefined;
  const { stdout } = await run(path, ['--version']);
  if (!stdout.startsWith('2.3.')) throw new Error(`${path} is version ${stdout.trim()}`);
  return path;
}

/** Only as root, as in a container. The system's own Dovecot service is neither started nor left to start at boot. */
export async function installDovecot() {
  if (process.getuid?.() !== 0 || (await installed())) return undefined;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, maxBuffer: 2 ** 26 };
  const install = () =>
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'dovecot-imapd'], options);

  const isOwnPolicy = await writeFile(START_POLICY, '#!/bin/sh\nexit 101\n', {
    flag: 'wx',
    mode: 0o755,
  }).then(
    () => true,
    (error) => (error.code === 'EEXIST' ? false : Promise.reject(error)),
  );
  try {
    await install().catch(() => run('apt-get', ['update', '-qq'], options).then(install));
    await run('update-rc.d', ['dovecot', 'disable']);
  } finally {
    if (isOwnPolicy) await rm(START_POLICY);
  }
  return findDovecot();
}
