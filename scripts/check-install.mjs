/**
 * Installs Holdline outside the checkout, from `npm pack` and from the checkout's git URL, and tries the
 * sample shop of each. The tarball holds the working tree, and the git URL the latest commit.
 *
 *   node scripts/check-install.mjs [pack] [git]
 */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { io } from 'socket.io-client';

const CHECKOUT = join(dirname(fileURLToPath(import.meta.url)), '..');
const DEMO_DEADLINE_MS = 120_000;

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=warn'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

/** Each gives what to install. */
const SOURCES = {
  pack(folder) {
    npm(CHECKOUT, 'pack', '--pack-destination', folder);
    return `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  },
  git: () => `git+${pathToFileURL(CHECKOUT)}`,
};

async function get(url, type, signal) {
  const response = await fetch(url, { signal });
  assert.equal(response.status, 200, `${url} answered ${response.status}`);
  assert.match(response.headers.get('content-type'), type, `${url} is not ${type}`);
  return response.text();
}

/** A page is there only if the scripts and styles that it names are too. */
async function checkPage(url, signal) {
  const assets = [...(await get(url, /html/, signal)).matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)];
  assert.ok(assets.length > 0, `${url} names no script`);
  for (const [, path] of assets) await get(new URL(path, url), /javascript|css/, signal);
}

async function checkWidget(url, signal) {
  for (const path of ['/widget.js', '/widget/chat.js']) await get(url + path, /javascript/, signal);
}

async function checkChat(url, signal) {
  const socket = io(`${url}/chat`, { transports: ['websocket'], reconnection: false });
  try {
    await once(socket, 'conversation:opened', { signal });
    const messages = on(socket, 'message:created', { signal });
    socket.emit('message:send', { clientId: 'check-install', text: 'Where is A-1042? I am mei@example.com' });

    for await (const [{ replyTo, orders, text }] of messages) {
      if (replyTo) return assert.equal(orders?.[0]?.id, 'A-1042', `the answer shows no order: ${text}`);
    }
  } finally {
    socket.close();
  }
}

async function checkDemo(folder) {
  const signal = AbortSignal.timeout(DEMO_DEADLINE_MS);
  // A bare environment, so that the demo reaches no model or mail server of whoever runs this.
  const demo = spawn(join(folder, 'node_modules/.bin/holdline'), ['demo'], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0', HOLDLINE_LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
    signal,
    killSignal: 'SIGKILL',
  });
  const exited = once(demo, 'exit');

  try {
    const failed = exited.then(() => assert.fail('holdline demo ended before it listened'));
    const [greeting] = await Promise.race([once(demo.stdout, 'data'), failed]);
    const [url] = /http:\/\/[\d.:]+/.exec(greeting);

    await checkPage(url, signal);
    await checkWidget(url, signal);
    await checkPage(`${url}/console`, signal);
    await checkChat(url, signal);
  } finally {
    demo.kill('SIGTERM');
    await exited;
  }
  assert.equal(demo.exitCode, 0, 'holdline demo did not stop cleanly');
}

async function check(source) {
  const folder = mkdtempSync(join(tmpdir(), `holdline-${source}-`));
  console.log(`${source}: installing into ${folder}, which is kept if a check fails`);
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
  npm(folder, 'install', '--no-audit', '--no-fund', SOURCES[source](folder));

  await checkDemo(folder);
  rmSync(folder, { recursive: true });
  console.log(`${source}: the page, the widget, the console and a chat answer all work`);
}

const named = process.argv.slice(2);
const unknown = named.find((source) => !Object.hasOwn(SOURCES, source));
if (unknown) {
  console.error(`There is no source called ${unknown}. Name pack or git, or nothing for both.`);
  process.exit(1);
}
for (const source of named.length > 0 ? named : Object.keys(SOURCES)) await check(source);
