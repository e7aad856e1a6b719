import { once } from 'node:events';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { History } from './history.ts';
import type { Plan } from './plan/plan.ts';
import { createPlay } from './play.ts';
import type { Programs } from './sandbox/programs.ts';
import { openSandbox } from './sandbox/sandbox.ts';

export interface Run {
  history: History;
  /** Each program's output, keyed by the suffix of its log file. */
  logs: Record<string, string>;
  /** Why the run was cut short, in which case the history is partial. */
  failure?: unknown;
}

async function rejectionOf(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, 'abort');
  throw signal.reason;
}

/**
 * Plays a plan in a new sandbox, and removes the sandbox. After a failure the simulated people may still be retrying,
 * so the process should exit.
 */
export async function run(plan: Plan, programs: Programs, signal: AbortSignal): Promise<Run> {
  const sandbox = await openSandbox(plan, programs);
  const play = createPlay(plan, sandbox);

  const ended = Promise.race([play.run(programs), rejectionOf(sandbox.died), rejectionOf(signal)]);
  const failure = await ended.catch((error: unknown) => error);
  await sandbox.close();
  return { history: play.history, logs: sandbox.logs(), failure };
}

/** Writes a run's history and logs to `folder`, or else to a new temporary one. Gives the pattern of their paths. */
export async function keepRun({ history, logs }: Run, folder: string | undefined): Promise<string> {
  const kept = folder ? resolve(folder) : await mkdtemp(join(tmpdir(), 'holdline-kept-drill-'));
  await mkdir(kept, { recursive: true });

  const stem = join(kept, `seed-${history.seed}`);
  for (const [ending, content] of Object.entries({ 'history.json': JSON.stringify(history), ...logs }))
    if (content) await writeFile(`${stem}.${ending}`, content);
  return `${stem}.*`;
}
