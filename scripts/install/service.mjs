/** Tries an installed Holdline's `serve` and `demo` as a browser would. */
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { io } from 'socket.io-client';

const DEADLINE_MS = 120_000;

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

/** The bot's reply to a guest's first message. */
async function ask(url, text, signal) {
  const socket = io(`${url}/chat`, { transports: ['websocket'], reconnection: false });
  try {
    await once(socket, 'conversation:opened', { signal });
    const messages = on(socket, 'message:created', { signal });
    socket.emit('message:send', { clientId: 'check-install', text });

    for await (const [message] of messages) if (message.replyTo) return message;
  } finally {
    socket.close();
  }
}

/** Starts a command, checks its widget and console, calls `check` with its address, and stops it. */
async function whileRunning(command, { cwd, env }, check) {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  const child = spawn(join(cwd, 'node_modules/.bin/holdline'), [command], {
    cwd,
    env: { ...env, PORT: '0', HOLDLINE_LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
    signal,
    killSignal: 'SIGKILL',
  });
  const exited = once(child, 'exit');

  try {
    const failed = exited.then(() => assert.fail(`holdline ${command} ended before it listened`));
    const [greeting] = await Promise.race([once(child.stdout, 'data'), failed]);
    const [url] = /http:\/\/[\d.:]+/.exec(greeting);

    await checkWidget(url, signal);
    await checkPage(`${url}/console`, signal);
    await check(url, signal);
  } finally {
    child.kill('SIGTERM');
    await exited;
  }
  assert.equal(child.exitCode, 0, `holdline ${command} did not stop cleanly`);
}

export const checkServe = (shop) =>
  whileRunning('serve', shop, async (url, signal) => {
    const { text } = await ask(url, 'Where is my order?', signal);
    assert.match(text, /order/i);
  });

async function checkSampleShop(url, signal) {
  await checkPage(url, signal);
  const { orders, text } = await ask(url, 'Where is A-1042? I am mei@example.com', signal);
  assert.equal(orders?.[0]?.id, 'A-1042', `the answer shows no order: ${text}`);
}

export const checkDemo = (shop) => whileRunning('demo', shop, checkSampleShop);

/** Runs a shell command that ends by starting the sample shop, tries that, and stops it. */
export async function checkStart(command, { cwd, env }) {
  // In a process group of its own, since a signal to the shell would not reach the service.
  const shell = spawn('sh', ['-ec', command], {
    cwd,
    env: { ...env, PORT: '0', HOLDLINE_LOG_LEVEL: 'warn' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(shell, 'exit');

  for await (const line of createInterface({ input: shell.stdout })) {
    const [url] = /(?<=is open at )\S+/.exec(line) ?? [];
    if (!url) continue;
    await checkSampleShop(url, AbortSignal.timeout(DEADLINE_MS)).finally(() => process.kill(-shell.pid));
    await closed;
    return;
  }
  assert.fail(`${command} ended before it listened`);
}
