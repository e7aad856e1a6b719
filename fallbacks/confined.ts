import { fork } from 'node:child_process';
import { once } from 'node:events';
import pLimit from 'p-limit';
import { built } from './built.ts';

export interface Limits {
  timeMs: number;
  memoryMb: number;
}

export interface ConfinedTask {
  path: string;
  input: unknown;
  limits: Limits;
}

export type Report<Output> = { output: Output } | { error: string };

/** Runs two processes at most. More would take a core from the chat, and multiply the limit on memory. */
const inTurn = pLimit(2);

/**
 * Runs a module's default export in a process of its own, which gets none of the environment and is killed at a
 * limit. Nothing less stops SQLite in the middle of a query. The process is gone when this settles.
 */
export function confined<Work extends (input: never) => unknown>(
  module: string,
  input: Parameters<Work>[0],
  limits: Limits,
  signal: AbortSignal,
): Promise<Awaited<ReturnType<Work>>> {
  return inTurn(async (): Promise<Awaited<ReturnType<Work>>> => {
    signal.throwIfAborted();
    const child = fork(built('fallbacks/confined-child'), { env: {}, execArgv: [], stdio: 'ignore' });
    const kill = () => child.kill('SIGKILL');
    let report = { error: 'its process ended without a result' } as Report<Awaited<ReturnType<Work>>>;

    signal.addEventListener('abort', kill);
    child.once('message', (message: typeof report) => {
      report = message;
      kill();
    });
    child.send({ path: built(module), input, limits } satisfies ConfinedTask);
    await once(child, 'exit').finally(() => signal.removeEventListener('abort', kill));

    signal.throwIfAborted();
    if ('error' in report) throw new Error(report.error);
    return report.output;
  });
}
