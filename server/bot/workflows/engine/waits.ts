/** The nodes that end a turn and go on in a later one. */
import type { Question } from '../../../conversations/waiting.ts';
import { person } from '../../../language/choices.ts';
import type { Form } from '../../../protocol/message.ts';
import { handedOff, type Input, NEXT, type Node, type Run, type Save } from './node.ts';

const MAX_TIMES_ASKED = 2;

interface Ask<Scope> {
  text: Input<Scope, string>;
  expects: Question['expects'];
  choices?: Input<Scope, Question['choices']>;
  /** A form for clients that show one. Filled in, it gives the answer `FILLED`, and `filledForm` has its values. */
  form?: Input<Scope, Form | undefined>;
  /** Whether a reply that does not fit drops the question. That is always so after an event, a timer or a schedule. */
  isOptional?: boolean;
  /** Saves the answer: the key of a choice, or the text, email or order number. */
  save?: Save<Scope, string>;
}

/** Asks the customer and waits. After two tries without an answer that fits, a person takes over. */
export function ask<Scope>({ text, expects, choices, form, isOptional, save }: Ask<Scope>): Node<Scope> {
  return {
    shape: 'ask',
    mayWait: true,
    async run(scope, { run, lines }, resume) {
      if (resume && run.answer !== undefined) {
        save?.(scope, run.answer, run);
        return NEXT;
      }

      const timesAsked = resume?.[0]?.index ?? 0;
      if (timesAsked >= MAX_TIMES_ASKED) {
        return handedOff(
          'repeated_failures',
          `The bot asked twice and got no usable answer: ${text(scope, run)}`,
        );
      }

      const { voice } = run.turn;
      const offered = choices?.(scope, run) ?? [];
      run.form = form?.(scope, run);
      const question = {
        expects,
        choices: offered,
        ...(run.form && { hasForm: true }),
        isOptional: isOptional || (run.signal !== undefined && run.signal.kind !== 'request'),
        askedAtMs: run.turn.request.clock.now(),
      };
      const buttons = [
        ...offered.flatMap(({ label, text, isHidden }) => (isHidden ? [] : { label, text })),
        ...(timesAsked > 0 ? [person(voice)] : []),
      ];

      lines.push(voice.join(timesAsked > 0 && voice.say('didNotCatch'), text(scope, run)));
      run.choices = buttons.length > 0 ? buttons : undefined;
      return { kind: 'wait', wait: { question }, frames: [{ index: timesAsked + 1 }] };
    },
  };
}

export function sleep<Scope>(durationMs: number): Node<Scope> {
  return {
    shape: 'sleep',
    mayWait: true,
    run: async (_scope, { run }, resume) =>
      resume
        ? NEXT
        : { kind: 'wait', wait: { untilMs: run.turn.request.clock.now() + durationMs }, frames: [] },
  };
}

interface WaitFor<Scope> {
  /** Whether an event is the one awaited, and not one of the same name about, say, another order. */
  matches?: (scope: Scope, data: unknown, run: Run) => boolean;
  save?: Save<Scope, unknown>;
}

/** Waits for an event from the API. */
export function waitFor<Scope>(event: string, { matches, save }: WaitFor<Scope> = {}): Node<Scope> {
  return {
    shape: `waitFor ${event}`,
    mayWait: true,
    async run(scope, { run }, resume) {
      const data: unknown = resume && run.signal?.kind === 'event' ? JSON.parse(run.signal.data) : undefined;
      if (data === undefined || matches?.(scope, data, run) === false)
        return { kind: 'wait', wait: { event }, frames: [] };

      save?.(scope, data, run);
      return NEXT;
    },
  };
}
