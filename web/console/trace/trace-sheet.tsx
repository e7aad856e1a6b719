import type { Step, Trace } from '../../../server/protocol/trace.ts';
import { extent, whole } from '../format/numbers.ts';
import { duration } from '../format/time.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Figure } from '../ui/page.tsx';
import { Attempts } from './attempts.tsx';
import { Claims } from './claims.tsx';
import { narrate, narrateEnding, narrateRoute } from './narration.ts';
import { Parts } from './parts.tsx';
import { Stage } from './stage.tsx';

export interface Explained {
  trace: Trace;
  question?: string;
  reply?: string;
}

export function TraceSheet({ trace, question, reply, onClose }: Explained & { onClose(): void }) {
  const { route, tokens, durationMs, steps } = trace;

  return (
    <Dialog title="Why did the bot say that?" shape="sheet" onClose={onClose}>
      <dl class="figures small">
        <Figure name="Route" value={route === 'agent' ? 'Agent' : 'Workflow'} />
        <Figure name="Time" value={duration(durationMs)} />
        <Figure name="Tokens" value={whole(tokens.input + tokens.output)} />
      </dl>

      <ol class="steps">
        <Stage narration={narrateRoute(trace)} quote={question} />
        {steps.map((step) => (
          <StepStage step={step} turnMs={durationMs} />
        ))}
        <Stage narration={narrateEnding(trace)} quote={reply} />
      </ol>
    </Dialog>
  );
}

function StepStage({ step, turnMs }: { step: Step; turnMs: number }) {
  const isTimed = step.kind !== 'fallback';

  return (
    <Stage narration={narrate(step)} took={isTimed ? duration(step.durationMs) : undefined}>
      {step.kind === 'check' && step.problems.length > 0 && <Claims problems={step.problems} />}
      {step.kind === 'reply' && <Parts parts={step.parts} />}
      {'attempts' in step && <Attempts attempts={step.attempts} />}
      {isTimed && (
        <div class="meter" aria-hidden="true">
          <span
            style={{ marginLeft: extent(step.startMs, turnMs), width: extent(step.durationMs, turnMs) }}
          />
        </div>
      )}
    </Stage>
  );
}
