import type { DemoState } from '../../../server/protocol/demo.ts';
import type { Attempt, Step, Trace } from '../../../server/protocol/trace.ts';
import { basisOf, isRefused, subjectOf, type TracedPart } from '../../console/trace/part-words.ts';

interface LastTurnProps {
  turn: DemoState['lastTurn'];
  onRelease(): void;
}

const TONES: Record<Attempt['outcome'], string> = {
  found: 'good',
  absent: '',
  inconclusive: 'wary',
  slow: 'wary',
  failed: 'bad',
  skipped: 'bad',
};

const duration = (ms: number) =>
  ms < 1_000 ? `${Math.round(ms) || '<1'} ms` : `${(ms / 1_000).toFixed(1)} s`;

function ending({ outcome, route }: Trace): string {
  if (outcome === 'handed_off') return 'Handed to a person';
  if (outcome === 'cancelled') return 'Taken over by a person';
  return route === 'agent' ? 'Answered by the agent' : 'Answered by a workflow';
}

export function LastTurn({ turn, onRelease }: LastTurnProps) {
  if (!turn) return <p class="hint">The steps behind each answer will appear here.</p>;
  const { question, owner, trace } = turn;

  return (
    <>
      <ol class="readout" aria-label="Last turn">
        <li>
          <q class="detail">{question}</q>
        </li>
        {trace.steps.map((step) => (
          <StepRow step={step} />
        ))}
        <li class="ending">
          <b>{ending(trace)}</b> <span class="verdict">{duration(trace.durationMs)}</span>
        </li>
      </ol>
      {owner !== 'bot' && (
        <button type="button" class="release" onClick={onRelease}>
          Give back to the bot
        </button>
      )}
    </>
  );
}

function StepRow({ step }: { step: Step }) {
  if (step.kind === 'fallback') {
    return (
      <li>
        <b class="wary">Fell back</b> <span class="detail">{step.reason}</span>
      </li>
    );
  }

  if (step.kind === 'reply') {
    const refused = isRefused(step.parts);
    return (
      <li>
        <b>Reply</b>{' '}
        <span class={`verdict ${refused ? 'bad' : 'good'}`}>{refused ? 'refused' : 'composed'}</span>
        <ul class="parts">{step.parts.map(partRow)}</ul>
      </li>
    );
  }

  if (step.kind === 'check') {
    const claims = step.problems.map(({ claim }) => claim).join(', ');
    return (
      <li>
        <b>Fact check of the model's text</b> <span class="detail">{claims}</span>{' '}
        <span class={`verdict ${claims ? 'bad' : 'good'}`}>{claims ? 'held back' : 'passed'}</span>
      </li>
    );
  }

  if (step.kind === 'flow') {
    return (
      <li>
        <b>Workflow</b> <span class="detail">{step.name}</span> <span class="verdict">{step.outcome}</span>
      </li>
    );
  }

  const [title, detail] =
    step.kind === 'tool'
      ? [step.name, step.input]
      : ['Model', step.calls.map((call) => `→ ${call}`).join(' ')];
  const wentSmoothly = step.kind === 'model' && step.attempts.every(({ outcome }) => outcome === 'found');

  return (
    <li>
      <b>{title}</b> <span class="detail">{detail}</span>{' '}
      <span class="verdict">{duration(step.durationMs)}</span>
      {!wentSmoothly && <ul class="attempts">{step.attempts.map(attemptRow)}</ul>}
    </li>
  );
}

function partRow(part: TracedPart) {
  return (
    <li key={part.input}>
      {subjectOf(part)} <small class={part.problem ? 'bad' : ''}>{part.problem ?? basisOf(part)}</small>
    </li>
  );
}

function attemptRow({ source, outcome, durationMs, cause }: Attempt) {
  return (
    <li key={source} title={cause}>
      {source} <span class={TONES[outcome]}>{outcome}</span>{' '}
      <span class="verdict">{outcome === 'skipped' ? 'known to be down' : duration(durationMs)}</span>
    </li>
  );
}
