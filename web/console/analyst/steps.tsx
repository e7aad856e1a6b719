import type { AnalysisStep, Task } from '../../../server/protocol/analysis.ts';
import { duration } from '../format/time.ts';
import { Attempts } from '../trace/attempts.tsx';
import { narrationOf } from '../trace/narration.ts';
import { Quoted, Stage } from '../trace/stage.tsx';
import type { IconName } from '../ui/icon.tsx';
import { ResultTable } from './result-table.tsx';
import { TaskItem } from './task-item.tsx';
import { ToolInput } from './tool-input.tsx';

interface StepProps<Step = AnalysisStep> {
  analysisId: string;
  step: Step;
}

const TOOLS: Record<string, [IconName, string]> = {
  list_files: ['box', 'Listed the files and tables'],
  ask_document: ['book', 'Read a document'],
  inspect_table: ['search', 'Inspected a table'],
  query_tables: ['chart', 'Ran a query'],
};

/** Parses a tool's input; empty if the model wrote invalid JSON. */
function fieldsOf(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}

function ToolStage({ analysisId, step }: StepProps<Extract<AnalysisStep, { kind: 'tool' }>>) {
  const { name, input, output, error, result, durationMs } = step;
  const [icon, title] = TOOLS[name] ?? ['bolt', `Tried to use ${name}`];
  const { passages = [] }: { passages?: { text: string }[] } = JSON.parse(output);

  return (
    <Stage narration={narrationOf(icon, error ? 'bad' : 'neutral', title)} took={duration(durationMs)}>
      <ToolInput fields={fieldsOf(input)} />
      {error && <p class="fault">{error}</p>}
      {result && <ResultTable analysisId={analysisId} result={result} />}
      {!result && !error && (
        <details class="disclosure">
          <summary>What the model was shown</summary>
          {passages.length > 0 ? (
            passages.map(({ text }) => <Quoted text={text} />)
          ) : (
            <pre class="sql">{output}</pre>
          )}
        </details>
      )}
    </Stage>
  );
}

export function StepStage({ analysisId, step, tasks }: StepProps & { tasks: Task[] }) {
  switch (step.kind) {
    case 'tool':
      return <ToolStage analysisId={analysisId} step={step} />;

    case 'plan':
      return (
        <Stage narration={narrationOf('route', 'info', 'Made a plan')}>
          <ol class="records plan">
            {step.tasks.map((task) => (
              <TaskItem key={task.id} task={task} tasks={tasks} />
            ))}
          </ol>
        </Stage>
      );

    case 'question':
      return <Stage narration={narrationOf('question', 'wary', 'Asked you')} quote={step.text} />;
    case 'reply':
      return <Stage narration={narrationOf('person', 'neutral', 'You replied')} quote={step.text} />;

    case 'check': {
      const claims = step.problems.map(({ claim }) => claim).join(', ');
      const narration = narrationOf(
        'shield',
        'bad',
        'The fact check held a text back',
        `No result supports ${claims}.`,
      );
      return claims ? <Stage narration={narration} /> : null;
    }

    case 'model': {
      const troubled = step.attempts.filter(({ cause }) => cause);
      if (troubled.length === 0) return null;
      return (
        <Stage narration={narrationOf('spark', 'wary', 'A model did not answer')}>
          <Attempts attempts={troubled} />
        </Stage>
      );
    }
  }
}
