/** Where the main thread's time goes in a turn. A sample counts for the innermost part on its stack. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';
import { repeat, until } from './measure.ts';
import { customerOf, shopFor, startScriptedModel, TURNS } from './scripted-turn.ts';
import { hasAccounting } from './usage.ts';

const [WARM_UP, MEASURED] = [800, 400];

const PARTS = {
  'the SDK and its HTTP':
    /node_modules\/openai|models\/(stream-fetch|openai-model)|node:_http|node:internal\/deps\/undici/,
  'the journal, with its waits for the disk': /conversations\/journal/,
  'search and reports': /insights/,
  'the router': /assistant\/(router|understanding)/,
  'the look-up': /tools\/(orders|shops)/,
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

test.runIf(hasAccounting).each(['agent', 'workflow'])("a profile of the %s's turn", async (route) => {
  const path = process.env.BENCH_PROFILE_FILE ?? join(scratchFolder(), 'profile');
  const preload = JSON.stringify(join(import.meta.dirname, 'profile-on-signal.cjs'));
  const env = { NODE_OPTIONS: `--require ${preload}`, BENCH_PROFILE_FILE: path };
  const shop = await shopFor(WARM_UP + MEASURED, await startScriptedModel(), { env });
  const customers = await repeat(WARM_UP + MEASURED, (number) => shop.signIn(customerOf(number)));

  async function runAndSignal(first, count) {
    await repeat(count, (index) => TURNS[route](customers[first + index], first + index));
    rmSync(path, { force: true });
    process.kill(shop.pid, 'SIGUSR2');
    await until(() => existsSync(path));
  }
  await runAndSignal(0, WARM_UP);
  await runAndSignal(WARM_UP, MEASURED);

  const shares = sharesOf(JSON.parse(readFileSync(path, 'utf8')));
  console.log(
    `\nThe ${route}'s turn:`,
    shares.map(([name, share]) => `${name} ${Math.round(share * 100)}%`).join(', '),
  );
});
