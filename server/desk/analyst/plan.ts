/** What a plan is, and what must hold for it to run. */
import { z } from 'zod';
import { tablesOf } from '../../../tools/analysis/contents.ts';
import { askDocument, FILE_TOOLS, inspectTable } from '../../../tools/analysis/file-tools.ts';
import type { Workspace } from '../../../tools/analysis/workspace.ts';
import { problemsOf } from '../../../tools/problems.ts';
import { optional } from '../../../tools/tool.ts';
import type { Task } from '../../protocol/analysis.ts';
import type { Observed } from './analysis-context.ts';

const MAX_TASKS = 12;

/** The results of the steps that are done, by their ids. They outlast a plan that fails. */
export type Done = Map<string, Observed & { goal: string }>;

/** A step's id. A number is accepted, since models like to number their steps. */
const id = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().regex(/^[\w-]{1,40}$/, 'expected a short name of letters, digits and _'),
);

export const planSchema = z.object({
  steps: z
    .array(
      z.object({
        id,
        goal: z.string().min(1).max(500).describe("What it finds out, in the admin's language."),
        tool: z.enum(FILE_TOOLS.map(({ name }) => name)),
        input: optional(z.record(z.string(), z.unknown())),
        needs: optional(z.array(id)).describe('The ids of earlier steps whose results it uses.'),
      }),
    )
    .min(1)
    .max(MAX_TASKS),
});

/** The tasks of a plan. An empty input counts as left out, since models write `{}` for that. */
export const tasksOf = ({ steps }: z.output<typeof planSchema>): Task[] =>
  steps.map(({ input, needs = [], ...step }) => ({
    ...step,
    input: Object.keys(input ?? {}).length > 0 || step.tool === 'list_files' ? (input ?? {}) : undefined,
    needs,
    state: 'waiting',
  }));

function faultOfInput({ tool, input }: Task, workspace: Workspace): string | undefined {
  const parsed = input && FILE_TOOLS.find(({ name }) => name === tool)?.input.safeParse(input);
  if (parsed?.error) return problemsOf(parsed.error);
  try {
    if (input && tool === askDocument.name) workspace.document(String(input.file));
    if (input && tool === inspectTable.name) workspace.tables(String(input.file));
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** What is wrong with a proposed plan. A step may need only earlier steps, which rules out cycles. */
export function faultsOf(tasks: Task[], done: Done, workspace: Workspace): string[] {
  const tables = tablesOf(workspace.contents).map(({ name }) => name.toLowerCase());

  return tasks.flatMap((task, index) => {
    const before = tasks.slice(0, index).map(({ id }) => id);
    const isKept = (need: string) => done.has(need) && !tasks.some(({ id }) => id === need);
    const isTaken = [...tables, ...before.map((id) => id.toLowerCase())].includes(task.id.toLowerCase());
    const faults = [
      isTaken && 'its id is already that of a step or a table',
      ...task.needs.map((need) => !before.includes(need) && !isKept(need) && `"${need}" is no earlier step`),
      faultOfInput(task, workspace),
    ];
    return faults.flatMap((fault) => (fault ? `Step "${task.id}": ${fault}.` : []));
  });
}

/** Why a task cannot run: a result that it needs is missing or cut short. Undefined if it can run. */
export function unmetPrecondition({ needs }: Task, done: Done): string | undefined {
  for (const need of needs) {
    const result = done.get(need);
    if (!result?.isFound) return `it needs "${need}", which found nothing`;
    if (result.table?.isCut)
      return `it needs "${need}", whose result was cut at ${result.table.rows.length} rows`;
  }
  return undefined;
}

/** Groups tasks into waves that run in parallel. A task needs only tasks of earlier waves. */
export function wavesOf(tasks: Task[]): Task[][] {
  const waves: Task[][] = [];
  for (const task of tasks) {
    const at = waves.findLastIndex((wave) => wave.some(({ id }) => task.needs.includes(id))) + 1;
    waves[at] = [...(waves[at] ?? []), task];
  }
  return waves;
}

export const describeResults = (done: Done, ids = [...done.keys()]) =>
  ids.map((id) => `Result of step "${id}" (${done.get(id)?.goal}): ${done.get(id)?.observation}`);
