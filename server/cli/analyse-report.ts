/** An analysis's steps, for a terminal. */
import type { AnalysisStep, Result, Task } from '../protocol/analysis.ts';

const ROWS_PRINTED = 20;

type ToolStep = Extract<AnalysisStep, { kind: 'tool' }>;

/** Blanks control characters, so that a cell of someone's file cannot move the cursor. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n]/gu, ' ');

function describeResult({ columns, rows, rowCount, isCut }: Result): string[] {
  const lines = [columns, ...rows.slice(0, ROWS_PRINTED)].map((cells) =>
    cells.join(' | ').replaceAll('\n', ' '),
  );
  return [...lines, `(${isCut ? 'more than ' : ''}${rowCount} ${rowCount === 1 ? 'row' : 'rows'})`];
}

/** A line for each file that a step could not read. Those are easy to miss, and the model may not mention them. */
function unreadableIn({ output }: ToolStep): string[] {
  const { files = [] }: { files?: { file: string; problem?: string }[] } = JSON.parse(output);
  return files.flatMap(({ file, problem }) => (problem ? `Cannot read ${file}: ${problem}.` : []));
}

function describeTool(step: ToolStep): string[] {
  const { name, input, error, result } = step;
  const title = result ? `${name}: ${JSON.parse(input).sql}` : `${name} ${input}`;
  const details = error ? [error] : result ? describeResult(result) : unreadableIn(step);
  return [title, ...details.map((line) => `  ${line}`)];
}

function describeTask({ id, goal, tool, input, needs }: Task): string[] {
  const after = needs.length > 0 ? `, after ${needs.join(' and ')}` : '';
  return [`  ${id}: ${goal}`, `    ${tool}${input ? ` ${JSON.stringify(input)}` : ''}${after}`];
}

function linesOf(step: AnalysisStep): string[] {
  switch (step.kind) {
    case 'tool':
      return describeTool(step);
    case 'plan':
      return ['Plan:', ...step.tasks.flatMap(describeTask)];
    case 'question':
      return [step.text];
    case 'check':
      return step.problems.map(({ claim }) => `fact check: no support for "${claim}"`);
    case 'model':
      return step.attempts.flatMap(({ source, cause }) => (cause ? `${source}: ${cause}` : []));
    case 'reply':
      return [];
  }
}

/** A step as text for the terminal; empty if it has nothing to show. */
export const describeStep = (step: AnalysisStep) => printable(linesOf(step).join('\n'));
