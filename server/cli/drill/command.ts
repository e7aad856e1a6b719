import { randomInt } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { z } from 'zod';
import { parseFlags } from '../flags.ts';
import { judge, summarise, type Verdict } from './figures.ts';
import { FAULT_KINDS } from './history.ts';
import { planRun } from './plan/plan.ts';
import { describeBreach, reportOf } from './report.ts';
import { keepRun, type Run, run } from './run.ts';
import { findPrograms } from './sandbox/programs.ts';

interface Flags extends z.input<typeof flagsSchema> {
  keep?: string;
  json?: boolean;
}

function whole(least: number, most: number) {
  const error = `expected a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number().min(least, error).max(most, error));
}

const flagsSchema = z.object({
  seed: whole(0, 2 ** 32).default(() => randomInt(1_000_000)),
  runs: whole(1, 10_000),
  messages: whole(1, 10_000),
  nodes: whole(1, 2).default(1),
  faults: z
    .string()
    .transform((names) => [...new Set(names.split(','))])
    .pipe(z.array(z.enum(FAULT_KINDS)))
    .optional(),
});

/** A signal that Ctrl-C aborts. The listeners stay, so that a second Ctrl-C cannot end the process before cleanup. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  // One for each run.
  setMaxListeners(0, controller.signal);
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(name, () => controller.abort(new Error('The drill was interrupted.')));
  return controller.signal;
}

export async function drill({ keep, json, ...flags }: Flags): Promise<void> {
  const { seed: first, runs, messages, nodes, faults } = parseFlags(flagsSchema, flags);
  const programs = await findPrograms(nodes);

  const signal = interruption();
  const verdicts: Verdict[] = [];
  for (let seed = first; seed < first + runs; seed++) {
    console.error(`Run ${verdicts.length + 1} of ${runs}, with seed ${seed}`);
    const played = await run(planRun(seed, messages, { nodes, faults }), programs, signal);
    verdicts.push(await conclude(played, keep, signal));
  }

  const summary = summarise(verdicts);
  console.log(json ? JSON.stringify(summary) : reportOf(summary));

  const [breach] = summary.breaches;
  const unusual = (nodes > 1 ? ` --nodes ${nodes}` : '') + (faults ? ` --faults ${faults.join(',')}` : '');
  if (breach)
    throw new Error(
      `Breaches of a promise: ${summary.breaches.length}, named above. To play the first one's plan again, run: ` +
        `holdline drill --seed ${breach.seed} --messages ${messages}${unusual}`,
    );
}

/**
 * Judges a run, prints its breaches at once in case a later run cannot finish, and saves its history and logs if they
 * are needed. Throws the failure of a run that was cut short.
 */
async function conclude(played: Run, keep: string | undefined, interrupted: AbortSignal): Promise<Verdict> {
  let needsExplaining = !interrupted.aborted && Object.values(played.logs).some(Boolean);
  try {
    if (played.failure) throw played.failure;
    const verdict = judge(played.history);
    for (const breach of verdict.breaches) console.error(describeBreach(breach));
    needsExplaining = verdict.breaches.length > 0;
    return verdict;
  } finally {
    if (keep || needsExplaining) console.error(`The history and logs are in ${await keepRun(played, keep)}`);
  }
}
