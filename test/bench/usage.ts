/** What a process has used, by Linux's own accounting. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { scratchFolder } from '../support/scratch.ts';
import { percentile, repeat, until } from './measure.ts';

const TICK_MS = 10;

/** Search and reports follow the journal a second behind, and that work belongs to the turns that caused it. */
const SETTLE_MS = 1_300;

export const hasAccounting = existsSync('/proc/self/stat');

function userAndSystemMs(pid, field) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
  return (Number(fields[field]) + Number(fields[field + 1])) * TICK_MS;
}

/** Of all threads. */
const cpuMs = (pid) => userAndSystemMs(pid, 11);

/** Of this process's children that have ended; 0 on a system that does not say. */
export const childrenCpuMs = () => (hasAccounting ? userAndSystemMs('self', 13) : 0);

/**
 * Lets processes take turns, so that a slow spell of the machine falls on all of them, and gives each one's
 * CPU for a turn in its median round. A contender's `prepare` is not counted, and gives the round's `run`
 * and a `check` for afterwards.
 */
export async function cpuPerTurn(contenders, { warmUpTurns, rounds, turns }) {
  const all = Object.values(contenders);

  async function round(count) {
    const prepared = await repeat(all.length, (index) => all[index].prepare(count));
    await wait(SETTLE_MS);
    const before = all.map(({ pid }) => cpuMs(pid));
    for (const { run } of prepared) await run();
    await wait(SETTLE_MS);
    const used = all.map(({ pid }, index) => (cpuMs(pid) - before[index]) / count);
    for (const { check } of prepared) await check?.();
    return used;
  }

  await round(warmUpTurns);
  const samples = await repeat(rounds, () => round(turns));
  const medianOf = (index) =>
    percentile(
      samples.map((used) => used[index]),
      0.5,
    );
  return Object.fromEntries(Object.keys(contenders).map((name, index) => [name, medianOf(index)]));
}

/** Start a process with `env`, and `read` gives its memory in bytes once it has collected its garbage. */
export function memoryGauge() {
  const path = join(scratchFolder(), 'heap');
  const preload = join(import.meta.dirname, 'collect-on-signal.cjs');

  async function read(pid) {
    rmSync(path, { force: true });
    process.kill(pid, 'SIGUSR2');
    await until(() => existsSync(path));
    const [, residentKb] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
    return { resident: residentKb * 1_024, heap: Number(readFileSync(path, 'utf8')) };
  }

  return { env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}`, BENCH_HEAP_FILE: path }, read };
}
