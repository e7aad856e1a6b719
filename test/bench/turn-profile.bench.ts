/** Where the main thread's time goes in a turn. A sample counts for the innermost part on its stack. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { startModel } from '../support/model.ts';
import { scratchFolder } from '../support/scratch.ts';
import { repeat, until } from './measure.ts';
import { customerOf, SCRIPTS, shopFor, TURNS } from './scripted-turn.ts';
import { hasAccounting } from './usage.ts';

const [WARM_UP, MEASURED] = [800, 400];

const PARTS = {
  'model calls': /node_modules\/openai|bot\/models\/|node:_http|node:internal\/deps\/undici/,
  'the journal, with its waits for the disk': /conversations\/journal/,
  'search and reports': /insights/,
  'the router': /language\/(router|extract|understanding)/,
  'look-ups': /tools\/(orders|products|shops)|fallbacks\/(chain|breaker)/,
  'the prompt': /agent\/(prompt|offer|observer)/,
  'composing the reply': /bot\/parts/,
  sockets: /socket\.io|engine\.io|node_modules\/ws/,
  'garbage collection': /\(garbage collector\)/,
};

function sharesOf({ nodes, samples }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  for (const node of nodes) for (const child of node.children ?? []) byId.get(child).parent = node;

  function partOf(node) {
    if (!node) return 'the rest';
    const { url, functionName } = node.callFrame;
    return Object.keys(PARTS).find((name) => PARTS[name].test(url || functionName)) ?? partOf(node.parent);
  }
  const busy = samples
    .map((id) => byId.get(id))
    .filter(({ callFrame }) => callFrame.functionName !== '(idle)');
  const parts = busy.map(partOf);
  return [...new Set(parts)]
    .map((name) => [name, parts.filter((part) => part === name).length / parts.length])
    .sort((left, right) => right[1] - left[1]);
}

test.runIf(hasAccounting).each(Object.keys(TURNS))('a profile of the turn: %s', async (kind) => {
  const path = process.env.BENCH_PROFILE_FILE ?? join(scratchFolder(), 'profile');
  const preload = JSON.stringify(join(import.meta.dirname, 'profile-on-signal.cjs'));
  const env = { NODE_OPTIONS: `--require ${preload}`, BENCH_PROFILE_FILE: path };
  const shop = await shopFor(WARM_UP + MEASURED, await startModel(SCRIPTS[kind]), { env });
  const customers = await repeat(WARM_UP + MEASURED, (number) => shop.signIn(customerOf(number)));

  async function runAndSignal(first, count) {
    await repeat(count, (index) => TURNS[kind](customers[first + index], first + index));
    rmSync(path, { force: true });
    process.kill(shop.pid, 'SIGUSR2');
    await until(() => existsSync(path));
  }
  await runAndSignal(0, WARM_UP);
  await runAndSignal(WARM_UP, MEASURED);

  const shares = sharesOf(JSON.parse(readFileSync(path, 'utf8')));
  console.log(`\n${kind}:`, shares.map(([name, share]) => `${name} ${Math.round(share * 100)}%`).join(', '));
});
