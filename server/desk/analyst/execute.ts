/** Runs a plan on the workflow engine. */
import { causeOf } from '../../../fallbacks/cause.ts';
import { FILE_TOOLS } from '../../../tools/analysis/file-tools.ts';
import { Budget } from '../../bot/agent/budget.ts';
import { react, sideBySide } from '../../bot/agent/react.ts';
import { specOf } from '../../bot/models/model.ts';
import { parallel, sequence } from '../../bot/workflows/engine/control.ts';
import { NEXT, type StepLimited, step } from '../../bot/workflows/engine/node.ts';
import type { Task } from '../../protocol/analysis.ts';
import type { AnalysisContext, Observed } from './analysis-context.ts';
import { type Done, describeResults, unmetPrecondition, wavesOf } from './plan.ts';
import { FILLING_IN } from './prompts.ts';

/** How often the model may write a step's input: a first try and two repairs. */
const MAX_TRIES = 3;

async function perform(
  task: Task,
  done: Done,
  context: AnalysisContext,
  material: string[],
): Promise<Observed> {
  const unmet = unmetPrecondition(task, done);
  if (unmet) throw new Error(unmet);

  const tools = FILE_TOOLS.filter(({ name }) => name === task.tool);
  const tables = task.needs.flatMap((id) => {
    const table = done.get(id)?.table;
    return table ? [[id, table] as const] : [];
  });
  const call = (name: string, json: string) => context.call(tools, name, json, Object.fromEntries(tables));
  if (task.input) return call(task.tool, JSON.stringify(task.input));

  const tableHints = tables.map(([id]) => `All rows of step "${id}" are in the table "${id}".`);
  const order = `Your step: ${task.goal}\nCall ${task.tool}.`;
  let last: Observed | undefined;
  let tries = 0;
  await react(
    context.prompt(FILLING_IN, ...material, ...describeResults(done, task.needs), ...tableHints, order),
    {
      think: async (entries) => {
        tries++;
        const completion = await context.think(entries, tools.map(specOf));
        return { ...completion, calls: completion.calls.slice(0, 1) };
      },
      act: sideBySide(async ({ name, arguments: json }) => {
        last = await call(name, json);
        return last.observation;
      }),
      review: () => `Do not answer. Call ${task.tool}.`,
      hasEnded: () => last?.isFound || tries === MAX_TRIES,
      budget: new Budget(MAX_TRIES),
    },
  );
  if (!last) throw new Error(`the model did not call ${task.tool}`);
  return last;
}

/** Runs the tasks, adds their results to `done`, and returns those that failed. A failure stops later waves. */
export async function execute(
  tasks: Task[],
  done: Done,
  context: AnalysisContext,
  material: string[],
): Promise<Task[]> {
  const { analysis } = context;
  const mark = (task: Task, state: Task['state'], cause?: string) => {
    Object.assign(task, { state, cause });
    analysis.emit('changed');
  };

  const nodeOf = (task: Task) =>
    step<Done, StepLimited>(task.tool, async () => {
      mark(task, 'running');
      try {
        const observed = await perform(task, done, context, material);
        if (observed.error) throw new Error(observed.error);
        done.set(task.id, { ...observed, goal: task.goal });
        mark(task, 'done');
        return NEXT;
      } catch (error) {
        mark(task, 'failed', causeOf(error));
        return { kind: 'end' };
      }
    });

  for (const { id } of tasks) done.delete(id);
  const root = sequence(...wavesOf(tasks).map((wave) => parallel(...wave.map(nodeOf))));
  // A plan has no loops, so its own length bounds it.
  await root.run(done, { run: { stepsLeft: Number.POSITIVE_INFINITY }, lines: [], abort: analysis.signal });
  analysis.signal.throwIfAborted();
  return tasks.filter(({ state }) => state === 'failed');
}
