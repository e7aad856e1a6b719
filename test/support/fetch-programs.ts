/** Runs once before the tests, and finds or fetches the real programs that they drive. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import which from 'which';
import { findMongod, HOW_TO_GET_MONGOD } from '../../server/cli/demo/mongod.ts';
import { findRedis, findValkey, HOW_TO_GET_VALKEY } from '../../server/cli/drill/sandbox/programs.ts';
import { findDovecot, HOW_TO_GET_DOVECOT, installDovecot } from './dovecot-program.ts';

const run = promisify(execFile);

async function downloadMongod() {
  const { MongoBinary } = await import('mongodb-memory-server-core');
  return MongoBinary.getPath();
}

/** The headless shell comes first, because a new context costs it a fraction of what it costs the full browser. */
async function findChromium() {
  const names = [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
  ];
  const found = await Promise.all(names.map((name) => which(name, { nothrow: true })));
  return process.env.CHROME_BIN || found.find(Boolean);
}

/** Only as root, as in a container, where a downloaded browser would lack its system libraries. */
async function installChromium() {
  if (process.getuid?.() !== 0) return undefined;
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, maxBuffer: 2 ** 26 };
  await run('apt-get', ['update', '-qq'], options);
  const install = (name) => run('apt-get', ['install', '-y', '-qq', name, 'fonts-noto-cjk'], options);
  await install('chromium-headless-shell').catch(() => install('chromium'));
  return findChromium();
}

async function downloadChromium() {
  const { chromium } = await import('playwright-core');
  if (!existsSync(chromium.executablePath())) await run('npx', ['playwright-core', 'install', 'chromium']);
  return chromium.executablePath();
}

const PROGRAMS = {
  valkey: { ways: [findValkey, findRedis], remedy: HOW_TO_GET_VALKEY },
  mongod: { ways: [findMongod, downloadMongod], remedy: HOW_TO_GET_MONGOD },
  dovecot: { ways: [findDovecot, installDovecot], remedy: HOW_TO_GET_DOVECOT },
  chromium: {
    ways: [findChromium, installChromium, downloadChromium],
    remedy: 'Install Chromium and put it on PATH, or set CHROME_BIN to it.',
  },
};

export default async function fetchPrograms(project) {
  for (const [name, { ways, remedy }] of Object.entries(PROGRAMS)) {
    let path = '';
    for (const way of ways) {
      path ||= (await way().catch((error) => console.warn(`${way.name}: ${error.message}`))) ?? '';
    }

    if (!path && process.env.CI === 'true') throw new Error(`The tests need ${name}. ${remedy}`);
    if (!path) console.warn(`Skipping the tests that need ${name}. ${remedy}`);
    project.provide(name, path);
  }
}
