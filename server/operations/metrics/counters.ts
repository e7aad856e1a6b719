/** Counters of events since the process started. Every label is a word from the code or the shop's settings. */
import { Counter, Histogram, type Registry } from 'prom-client';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { type ActionStep, stageSchema } from '../../protocol/changes.ts';
import { handoffKindSchema } from '../../protocol/desk.ts';
import { authorSchema } from '../../protocol/message.ts';
import { type Trace, traceSchema } from '../../protocol/trace.ts';

/** The buckets of turn durations, from a workflow's milliseconds to the default limit of a turn. */
const TURN_SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 30];

const STEPS_WITHIN_A_STAGE: ActionStep[] = ['sent', 'followed_up'];

/** Gives the function that counts an event. */
export function eventCounters(registry: Registry): (event: ConversationEvent) => void {
  const registers = [registry];
  const counter = <Label extends string = never>(name: string, help: string, ...labelNames: Label[]) =>
    new Counter({ name: `holdline_${name}_total`, help, labelNames, registers });

  /** Makes a labelled counter whose series start at 0: Prometheus sees no increase in one that first appears at 1. */
  function counterBy<Value extends string>(name: string, help: string, label: string, values: Value[]) {
    const made = counter(name, help, label);
    for (const value of values) made.labels(value).inc(0);
    return (value: Value, amount = 1) => made.labels(value).inc(amount);
  }

  const countMessage = counterBy('messages', 'Messages stored.', 'author', authorSchema.options);
  const countHandoff = counterBy('handoffs', 'Handoffs to a person.', 'kind', handoffKindSchema.options);
  const countChange = counterBy('changes', 'Changes that reached a stage.', 'outcome', stageSchema.options);
  const countTokens = counterBy('tokens', 'Tokens spent on models.', 'direction', ['input', 'output']);
  const backupAnswers = counter('backup_answers', 'Messages with data from a backup.');
  const checks = counter('fact_checks', 'Texts by a model that were checked.');
  const failedChecks = counter('fact_check_failures', 'Texts by a model that failed the check.');
  const turns = counter('turns', 'Turns that the bot ended.', 'route', 'intent', 'outcome');
  const durations = new Histogram({
    name: 'holdline_turn_duration_seconds',
    help: 'How long turns took.',
    labelNames: ['route'],
    buckets: TURN_SECONDS,
    registers,
  });
  for (const route of traceSchema.shape.route.options) durations.zero({ route });

  function countModelWork({ tokens, steps }: EventOf<'assist'>['trace']): void {
    // A model's server reports these, and a counter throws on a negative.
    countTokens('input', Math.max(tokens.input, 0));
    countTokens('output', Math.max(tokens.output, 0));
    for (const step of steps) {
      if (step.kind !== 'check') continue;
      checks.inc();
      if (step.problems.length > 0) failedChecks.inc();
    }
  }

  function countTurn({ route, intent, outcome, durationMs }: Trace): void {
    turns.inc({ route, intent: intent ?? 'none', outcome });
    durations.observe({ route }, durationMs / 1_000);
  }

  return (event) => {
    switch (event.type) {
      case 'message':
        countMessage(event.message.author);
        if (event.message.sources?.some(({ backup }) => backup)) backupAnswers.inc();
        break;
      case 'turn':
        countTurn(event.trace);
        countModelWork(event.trace);
        break;
      case 'assist':
        countModelWork(event.trace);
        break;
      case 'owner':
        if (event.move === 'handed_off' && event.handoff) countHandoff(event.handoff.kind);
        break;
      case 'action':
        if (!STEPS_WITHIN_A_STAGE.includes(event.step)) countChange(event.action.stage);
    }
  };
}
