import { useEffect, useRef } from 'preact/hooks';
import type { AnalysisView } from '../../../server/protocol/analysis.ts';
import { Callout } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';
import { AnswerText } from './answer-text.tsx';
import { StateBadge } from './state-badge.tsx';

function basisOf({ steps, earlier, ordersAsOf }: AnalysisView): string {
  const hasLooked = steps.some((step) => step.kind === 'tool' && !step.error);
  const unfounded = `This answer rests on no file or query${earlier.length > 0 ? ' of its own' : ''}.`;
  const age =
    ordersAsOf && `Orders are from the backup store, as of ${new Date(ordersAsOf).toLocaleString()}.`;
  return [hasLooked ? 'Its figures passed the fact check.' : unfounded, age].join(' ');
}

/** The question and, once there is one, its answer. */
export function Outcome({ analysis }: { analysis: AnalysisView }) {
  const { question, state, answer } = analysis;
  const box = useRef<HTMLDivElement>(null);

  // Earlier answers push it down, and the admin may have scrolled past it to follow the steps.
  useEffect(() => {
    const top = box.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > innerHeight / 2) box.current?.scrollIntoView();
  }, [answer]);

  return (
    <div class="analysis" ref={box}>
      <Card
        title={question}
        actions={
          <span role="status">
            <StateBadge state={state} />
          </span>
        }
      >
        {state === 'answered' ? (
          <>
            <AnswerText text={answer ?? ''} />
            <small>{basisOf(analysis)}</small>
          </>
        ) : (
          answer !== null && <Callout tone={state === 'failed' ? 'bad' : 'wary'}>{answer}</Callout>
        )}
      </Card>
    </div>
  );
}
