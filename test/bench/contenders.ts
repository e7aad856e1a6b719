/** Processes that answer the scripted turn, in the form that `cpuPerTurn` takes. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { startModel } from '../support/model.ts';
import { startChild } from './child.ts';
import { repeat } from './measure.ts';
import {
  AGENT_QUESTION,
  customerOf,
  MODEL_CALLS,
  orderOf,
  SCRIPTS,
  shopFor,
  TRACES,
  TURNS,
  textAbout,
} from './scripted-turn.ts';

/** Every turn is the first of a conversation that is already open. */
export async function holdline(kind, customers) {
  const model = await startModel(SCRIPTS[kind]);
  const shop = await shopFor(customers, model);
  let served = 0;

  async function prepare(count) {
    const first = served;
    served += count;
    const waiting = await repeat(count, (index) => shop.signIn(customerOf(first + index)));

    return {
      run: () => repeat(count, (index) => TURNS[kind](waiting[index], first + index)),
      async check() {
        expect(model.requests.splice(0)).toHaveLength(MODEL_CALLS[kind] * count);
        for (const customer of waiting) {
          expect(await shop.turnsOf(customer)).toMatchObject([TRACES[kind]]);
          customer.socket.close();
        }
      },
    };
  }
  return { pid: shop.pid, prepare };
}

export async function peer() {
  const cwd = join(import.meta.dirname, 'peer');
  if (!existsSync(join(cwd, 'node_modules/.package-lock.json')))
    execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });

  const model = await startModel(SCRIPTS.peer);
  const child = await startChild('peer/loop.js', { MODEL_URL: model.url });
  let served = 0;

  function prepare(count) {
    const orders = Array.from({ length: count }, () => orderOf(served++));
    return {
      async run() {
        expect(await child.ask({ question: AGENT_QUESTION, orders })).toEqual(orders.map(textAbout));
        expect(model.requests.splice(0)).toHaveLength(MODEL_CALLS.peer * count);
      },
    };
  }
  return { pid: child.pid, prepare };
}
