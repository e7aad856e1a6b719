import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { History } from './history.ts';
import type { Plan } from './plan/plan.ts';
import { play } from './play.ts';
import { Sandbox } from './sandbox/sandbox.ts';

interface RunOptions {
  mongod: string;
  /** The folder for the run's history and the service's log. */
  keep: string | undefined;
  signal: AbortSignal;
}

async function rejectionOf(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, 'abort');
  throw signal.reason;
}

/**
 * One run, in a sandbox that is gone when this settles. After a rejection the simulated people may still be
 * trying to reach it, so the process should end.
 */
export async function run(plan: Plan, { mongod, keep, signal }: RunOptions): Promise<History> {
  const save = async (name: string, content: string) => {
    if (keep) await writeFile(join(keep, `seed-${plan.seed}.${name}`), content);
  };
  if (keep) await mkdir(keep, { recursive: true });

  const sandbox = await Sandbox.create(plan, mongod);
  try {
    const history = await Promise.race([play(plan, sandbox), sandbox.service.crashed, rejectionOf(signal)]);
    await save('history.json', JSON.stringify(history));
    return history;
  } finally {
    await sandbox.close();
    await save('log', sandbox.service.log);
  }
}
