/** Measures what one input costs everybody else: how long it holds the event loop, and how its CPU time grows. */
import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';
import { percentile, repeat, report, reportRatio } from './measure.ts';
import { childrenCpuMs } from './usage.ts';

const TICK_MS = 1;

/** The longest time for which this thread ran no timer while `work` was under way. */
export async function longestHoldMs(work) {
  let longest = 0;
  let last = performance.now();
  const ticker = setInterval(() => {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  }, TICK_MS);

  await nextTurn();
  await work();
  await wait(2 * TICK_MS);
  clearInterval(ticker);
  return longest;
}

/** The CPU time of this process, with its worker threads and the child processes that end meanwhile. */
export async function cpuMs(work) {
  const [before, childrenBefore] = [process.cpuUsage(), childrenCpuMs()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1_000 + childrenCpuMs() - childrenBefore;
}

/**
 * Prints both figures for one input. `prepare(share)` makes the input at that share of its largest size, outside the
 * measurement, and gives the work to measure.
 */
export async function reportStall(name, prepare, runs = 3) {
  const sample = (measure, share) => repeat(runs, async () => measure(await prepare(share)));

  await (await prepare(0.1))();
  report(`${name}, longest hold`, await sample(longestHoldMs, 1), 1, 100);
  const cpu = [percentile(await sample(cpuMs, 1), 0.5), percentile(await sample(cpuMs, 0.1), 0.5)];
  reportRatio(`${name}, CPU against a tenth of it`, cpu, 'ms', 12);
}
