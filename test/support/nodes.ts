import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../../server/cli/demo/mongod.ts';
import { sharedMongo, startMongo } from './mongo.ts';
import { program } from './programs.ts';
import { scratchFolder } from './scratch.ts';
import { openShop } from './shop.ts';

/** A real `valkey-server` that keeps nothing on disk, and ends with the test. */
export async function startValkey() {
  const port = await freePort();
  let child = null;

  const valkey = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      const flags = ['--port', port, '--bind', '127.0.0.1', '--save', '', '--dir', scratchFolder()];
      child = spawn(program('valkey'), flags.map(String));
      await new Promise((resolve, reject) => {
        child.stdout.on('data', (chunk) => String(chunk).includes('Ready to accept') && resolve());
        child.once('exit', () => reject(new Error('valkey-server ended')));
      });
    },
    freeze: () => child.kill('SIGSTOP'),
    thaw: () => child.kill('SIGCONT'),
    kill: async () => child.kill('SIGKILL') && once(child, 'exit'),
  };
  onTestFinished(valkey.kill);
  await valkey.start();
  return valkey;
}

/** So long that no lease lapses unless a test waits for that. */
const PATIENT = { leaseMs: 15_000 };

/**
 * Two nodes of one shop, which know of each other. `a` leads, and `leader` holds options for it alone.
 * `another` starts a further one. With `ownMongo`, they get a `mongod` that the test can kill.
 */
export async function openNodes({ mongo, ownMongo = false, settings, env, orders, leader, ...options } = {}) {
  const store = mongo ?? (await (ownMongo ? startMongo : sharedMongo)({ replicaSet: true }));
  const valkey = await startValkey();

  async function another(own = {}) {
    const node = await openShop({
      ...options,
      mongo: store,
      orders: null,
      settings: { nodes: PATIENT, ...settings },
      env: { REDIS_URL: valkey.url, ...env },
      ...own,
    });
    await expect.poll(async () => (await node.status()).backup.asOf).not.toBeNull();
    await expect
      .poll(async () => (await node.status()).sources.filter(({ state }) => state !== 'up'))
      .toEqual([]);
    await expect.poll(async () => (await node.status()).nodes.some(({ isLeader }) => isLeader)).toBe(true);
    return node;
  }

  const a = await another({ orders, ...leader });
  const b = await another();
  for (const node of [a, b]) await expect.poll(async () => (await node.status()).nodes.length).toBe(2);
  return { a, b, another, valkey, mongo: store };
}

/** Moves the nodes' clock on, a heartbeat at a time, until the lease of a killed node has lapsed on `node`. */
export function untilLapsed(clock, node, survivors = 1) {
  const afterBeat = async () => {
    clock.advance(PATIENT.leaseMs / 5);
    return (await node.status()).nodes;
  };
  return expect.poll(afterBeat, { interval: 200 }).toHaveLength(survivors);
}

/** The conversation's messages as that node has them, each as "author: text". */
export async function transcript(node, { conversationId }) {
  const { messages = [] } = await node.api(`/conversations/${conversationId}`);
  return messages.map(({ author, text }) => `${author}: ${text}`);
}
