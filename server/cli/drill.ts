import { randomInt } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { z } from 'zod';
import { findMongod, HOW_TO_GET_MONGOD } from '../demo/mongod.ts';
import { judge, summarise, type Verdict } from '../drill/figures.ts';
import { planRun } from '../drill/plan/plan.ts';
import { describeBreach, reportOf } from '../drill/report.ts';
import { run } from '../drill/run.ts';
import { parsePayload } from '../protocol/refusal.ts';

interface Flags {
  seed?: string;
  runs: string;
  messages: string;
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

const numbersSchema = z.object({
  '--seed': whole(0, 2 ** 32).default(() => randomInt(1_000_000)),
  '--runs': whole(1, 10_000),
  '--messages': whole(1, 10_000),
});

/** Keeps listening, so that a second Ctrl-C cannot end the process before it has cleaned up. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  // One for each run.
  setMaxListeners(0, controller.signal);
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(name, () => controller.abort(new Error('The drill was interrupted.')));
  return controller.signal;
}

export async function drill({ keep, json, ...flags }: Flags): Promise<void> {
  const given = { '--seed': flags.seed, '--runs': flags.runs, '--messages': flags.messages };
  const { '--seed': first, '--runs': runs, '--messages': messages } = parsePayload(numbersSchema, given);

  const mongod = await findMongod();
  if (!mongod) throw new Error(`The drill needs mongod. ${HOW_TO_GET_MONGOD}`);

  const signal = interruption();
  const verdicts: Verdict[] = [];
  for (let seed = first; seed < first + runs; seed++) {
    console.error(`Run ${verdicts.length + 1} of ${runs}, with seed ${seed}`);
    const verdict = judge(await run(planRun(seed, messages), { mongod, keep, signal }));
    // At once, so that a later run that cannot finish does not take them with it.
    for (const breach of verdict.breaches) console.error(describeBreach(breach));
    verdicts.push(verdict);
  }

  const summary = summarise(verdicts);
  console.log(json ? JSON.stringify(summary) : reportOf(summary));

  const [breach] = summary.breaches;
  if (breach)
    throw new Error(
      `Breaches of a promise: ${summary.breaches.length}, named above. To play the first one's plan again, run: ` +
        `holdline drill --seed ${breach.seed} --messages ${messages} --keep FOLDER`,
    );
}
