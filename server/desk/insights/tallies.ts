import type { ConversationEvent } from '../../conversations/events.ts';
import type { Step } from '../../protocol/trace.ts';
import { rounded } from './durations.ts';
import type { Visit } from './visit.ts';

/** What the ledger counts. A duration is labelled with its length to two digits, so a median takes few rows. */
export type Metric =
  | 'messages'
  | 'answers'
  | 'from_backup'
  | 'handoffs'
  | 'routes'
  | 'model_calls'
  | 'input_tokens'
  | 'output_tokens'
  | 'bot_ms'
  | 'first_reply_ms'
  | 'later_reply_ms';

type Tally = [metric: Metric, label?: string, count?: number];

function modelUse(step: Step): Tally[] {
  if (step.kind !== 'model') return [];
  const { model = 'no answer', tokens } = step;
  return [
    ['model_calls', model],
    ['input_tokens', model, tokens.input],
    ['output_tokens', model, tokens.output],
  ];
}

/** What an event adds to its day's counts. `visit` is the conversation's latest, before the event. */
export function talliesOf(event: ConversationEvent, visit: Visit | undefined): Tally[] {
  switch (event.type) {
    case 'message': {
      const { message, waited } = event;
      if (waited) return [[waited.isFirst ? 'first_reply_ms' : 'later_reply_ms', rounded(waited.ms)]];
      if (message.author === 'customer') return [['messages']];
      if (message.author !== 'bot') return [];
      return message.notice ? [['answers'], ['from_backup']] : [['answers']];
    }
    case 'owner':
      // Someone who went back to the bot and asks again is still the same handoff.
      return event.handoff && visit && visit.stage !== 'with_staff' ? [['handoffs', event.handoff.kind]] : [];
    case 'turn': {
      const { route, outcome, steps, durationMs } = event.trace;
      const wasAwaited = outcome !== 'cancelled' && event.occasion !== 'signal';
      const timed: Tally[] = [
        ['routes', route],
        ['bot_ms', rounded(durationMs)],
      ];
      return [...steps.flatMap(modelUse), ...(wasAwaited ? timed : [])];
    }
    case 'assist':
      return event.trace.steps.flatMap(modelUse);
    default:
      return [];
  }
}
