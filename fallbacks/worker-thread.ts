import pLimit from 'p-limit';
import type { Piscina } from 'piscina';
import { built } from './built.ts';
import type { Report } from './confined.ts';

const MEMORY_MB = 768;
const WATCH_EVERY_MS = 25;

/** The wall-clock limit, as a multiple of the CPU limit. It ends work that only waits, and so uses no CPU. */
const CLOCK_FACTOR = 10;

export interface Task {
  path: string;
  name: string;
  input: unknown;
}

interface CallOptions {
  /**
   * A CPU time limit. With it, the work is also stopped midway at the memory limit or by `signal`. Never set it for
   * work in SQLite, which takes the whole process down when its thread is ended.
   */
  cpuMs?: number;
  /** Cancels the work. Without `cpuMs`, only work that has not started is cancelled. */
  signal?: AbortSignal;
}

type Exports = Record<string, (input: never) => unknown>;

type Call<Module extends Exports> = <Name extends keyof Module & string>(
  name: Name,
  input: Parameters<Module[Name]>[0],
  options?: CallOptions,
) => Promise<Awaited<ReturnType<Module[Name]>>>;

/** The error for work that threw or met a limit. Any other error is the thread's fault, not the input's. */
export class WorkFailed extends Error {}

const stoppedAt = (limit: string) => new WorkFailed(`it was stopped at the limit of ${limit}`);

/**
 * A thread beside the event loop, which does one task at a time. It starts with its first task, ends when it has been
 * idle for `idleMs`, and keeps no process alive in between.
 */
export class WorkerThread {
  readonly #idleMs: number;
  // Tasks queue here and not in the pool, so that waiting does not count against their limits.
  readonly #inTurn = pLimit(1);
  #pool: Piscina | undefined;

  constructor(idleMs: number) {
    this.#idleMs = idleMs;
  }

  /** Gives a function that calls this module's exports in the thread. */
  module<Module extends Exports>(module: string): Call<Module> {
    return (name, input, options = {}) =>
      this.#inTurn(() => this.#run({ path: built(module), name, input }, options));
  }

  /** Ends the thread, once the queued tasks have finished. */
  close(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#pool?.destroy();
      this.#pool = undefined;
    });
  }

  async #run<Output>(task: Task, { cpuMs, signal }: CallOptions): Promise<Output> {
    this.#pool ??= await openPool(this.#idleMs);
    signal?.throwIfAborted();

    const stop = new AbortController();
    const watcher = cpuMs === undefined ? undefined : watchLimits(cpuMs, signal, stop);
    const report: Report<Output> = await this.#pool
      .run(task, { signal: watcher && stop.signal })
      .catch((error) => {
        stop.signal.throwIfAborted();
        throw error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? stoppedAt(`${MEMORY_MB} MB of memory`) : error;
      })
      .finally(() => clearInterval(watcher));

    if ('error' in report) throw new WorkFailed(report.error);
    return report.output;
  }
}

async function openPool(idleMs: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina({
    filename: built('fallbacks/worker-task'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: idleMs,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
    atomics: 'disabled',
    recordTiming: false,
    env: {},
    execArgv: [],
  });
  // A thread that fails between tasks has lost nothing, and the next task starts another.
  return pool.on('error', () => {});
}

/**
 * Aborts `stop` at the CPU or memory limit. Node has no figures for one thread, so it reads the process's. CPU time
 * spares a good file on a busy machine, and resident memory includes buffers, which a heap limit does not.
 */
function watchLimits(cpuMs: number, signal: AbortSignal | undefined, stop: AbortController) {
  const start = { cpu: process.cpuUsage(), atMs: performance.now(), rss: process.memoryUsage.rss() };

  return setInterval(() => {
    const { user, system } = process.cpuUsage(start.cpu);
    const spentMs = Math.max((user + system) / 1_000, (performance.now() - start.atMs) / CLOCK_FACTOR);

    if (signal?.aborted) stop.abort(signal.reason);
    else if (spentMs > cpuMs) stop.abort(stoppedAt(`${Math.round(cpuMs / 1_000)} s`));
    else if (process.memoryUsage.rss() - start.rss > MEMORY_MB * 2 ** 20)
      stop.abort(stoppedAt(`${MEMORY_MB} MB of memory`));
  }, WATCH_EVERY_MS);
}
