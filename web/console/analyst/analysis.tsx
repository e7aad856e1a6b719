import type { AnalysisView } from '../../../server/protocol/analysis.ts';
import { Link } from '../browser/router.tsx';
import { counted } from '../format/numbers.ts';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useEvent } from '../service/use-event.ts';
import { useQuery } from '../service/use-resource.ts';
import { Stage } from '../trace/stage.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Earlier } from './earlier.tsx';
import { Outcome } from './outcome.tsx';
import { QuestionForm } from './question-form.tsx';
import { StepStage } from './steps.tsx';

interface Shown {
  analysis: AnalysisView;
  reload(): Promise<void>;
}

export function Analysis({ id }: { id: string }) {
  const resource = useQuery('GET /analyses/:id', { params: { id } });
  useEvent('analysis:changed', (change) => change.id === id && resource.reload());

  return (
    <Page title="Analyst" actions={<Link href={paths.analyst()}>Files and other questions</Link>}>
      <Loaded resource={resource} what="the analysis">
        {(analysis) => (
          <>
            <Earlier earlier={analysis.earlier} />
            <Outcome analysis={analysis} />
            {analysis.answer !== null && (
              <div class="card">
                <QuestionForm label="Ask a follow-up" follows={id} />
              </div>
            )}
            <Progress analysis={analysis} reload={resource.reload} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Progress({ analysis: { id, state, answer, steps, tokens }, reload }: Shown) {
  const { call } = useDesk();
  const { run, isBusy } = useCommand();
  const tasks = steps.flatMap((step) => (step.kind === 'plan' ? step.tasks : []));
  const params = { id };
  const command = (verb: 'approve' | 'stop') => () =>
    run(() => call(`POST /analyses/:id/${verb}`, { params }).then(reload));
  const reply = (text: string) => call('POST /analyses/:id/reply', { params, body: { text } }).then(reload);

  return (
    <div class="analysis">
      <Card title="Steps" about={counted(tokens.input + tokens.output, 'token')}>
        <ol class="steps">
          {steps.map((step) => (
            <StepStage analysisId={id} step={step} tasks={tasks} />
          ))}
          {state === 'working' && (
            <Stage narration={{ icon: 'spark', tone: 'info', title: 'Working…', details: [] }} />
          )}
        </ol>

        {state === 'asking' && (
          <div class="one-line">
            <Form action="Reply" onSubmit={(field) => reply(field('text'))}>
              <input name="text" aria-label="Your reply" autocomplete="off" required />
            </Form>
          </div>
        )}
        {answer === null && (
          <div class="actions">
            {state === 'proposed' && (
              <Button kind="primary" icon="check" isBusy={isBusy} onClick={command('approve')}>
                Run this plan
              </Button>
            )}
            <Button key="stop" icon="close" isBusy={isBusy} onClick={command('stop')}>
              Stop
            </Button>
          </div>
        )}
      </Card>
    </div>
  );
}
