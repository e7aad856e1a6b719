import type { Logger } from 'pino';
import { type ChatTurn, privateChat } from '../../app/private-chat.ts';
import { REPLY } from '../../bot/agent/reply-tool.ts';
import { NOT_REWORDED } from '../../bot/worded/rewording.ts';
import type { Step, Trace } from '../../protocol/trace.ts';
import type { Settings } from '../../settings/settings.ts';
import { type Grade, gradeOf } from './grade.ts';
import { openHarness } from './harness.ts';
import { faultsOf, forbiddenIn, modelFaultsOf, type Script } from './script.ts';

export interface Played {
  name: string;
  passed: boolean;
  turns: (ChatTurn & { say: string; faults: string[]; grade: Grade })[];
}

/** Plays each conversation to its end, one at a time, against the shop's real model. */
export async function* playScript(settings: Settings, script: Script, log: Logger): AsyncIterable<Played> {
  const harness = await openHarness(settings, script, log);

  try {
    for (const { name, as: customer, turns: written } of script.conversations) {
      const say = privateChat(harness.assistant, log, customer);
      const turns: Played['turns'] = [];

      for (const turn of written) {
        await harness.cut(turn.down);
        const exchanged = await say(turn.say);
        const faults = [
          ...faultsOf(exchanged, turn.expect),
          ...(turn.down.includes('model') ? [] : modelFaultsOf(exchanged)),
        ];
        const grade = gradeOf(exchanged, faults, forbiddenIn(exchanged.reply, turn.expect).length > 0);
        turns.push({ say: turn.say, ...exchanged, faults, grade });
      }
      yield { name, passed: turns.every(({ faults }) => faults.length === 0), turns };
    }
  } finally {
    await harness.close();
  }
}

/** Whether the model chose a turn's reply. A rewording that failed leaves its choice as it was. */
const isByModel = ({ route, steps }: Trace) =>
  route === 'agent' &&
  steps.every((step) => step.kind !== 'fallback' || step.reason.startsWith(NOT_REWORDED));

/** Whether a step is a `reply` that went back to the model, as unreadable or with a part that points at nothing. */
const isSentBack = (step: Step) =>
  step.kind === 'reply'
    ? step.parts.some(({ problem }) => problem)
    : step.kind === 'tool' && step.name === REPLY;

/** Whether the agent's model wrote plain text and was asked again. A flow's model steps write text by design. */
function wasReminded({ steps }: Trace): boolean {
  const firstFlow = steps.findIndex(({ kind }) => kind === 'flow');
  const own = firstFlow < 0 ? steps : steps.slice(0, firstFlow);
  return own.some(
    (step, at) => step.kind === 'model' && step.calls.length === 0 && own[at + 1]?.kind === 'model',
  );
}

function tally(turns: Played['turns']): Record<Grade, number> {
  const count = (wanted: Grade) => turns.filter(({ grade }) => grade === wanted).length;
  return { right: count('right'), miss: count('miss'), wrong: count('wrong') };
}

/** Whether a workflow answered with no model being asked. */
const isKept = ({ route, steps }: Trace) =>
  route === 'workflow' && !steps.some(({ kind }) => kind === 'fallback');

export function summarise(played: Played[]) {
  const turns = played.flatMap((conversation) => conversation.turns);
  const traces = turns.map(({ turn }) => turn);
  const steps = traces.flatMap((trace) => trace.steps);
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

  return {
    total: played.length,
    passed: played.filter(({ passed }) => passed).length,
    turns: traces.length,
    grades: tally(turns),
    /** The grades of the turns that workflows kept from the model. With no model, those are all of them. */
    kept: tally(turns.filter(({ turn }) => isKept(turn))),
    /** Turns whose reply is the model's parts, change or handoff. Code chose the rest. */
    byModel: traces.filter(isByModel).length,
    modelCalls: steps.filter((step) => step.kind === 'model' && step.model).length,
    sentBack: steps.filter(isSentBack).length,
    reminders: traces.filter(wasReminded).length,
    /** Rewordings and `word` steps that the fact check stopped. */
    heldBack: steps.filter((step) => step.kind === 'check' && step.problems.length > 0).length,
    tokens: {
      input: sum(traces.map(({ tokens }) => tokens.input)),
      output: sum(traces.map(({ tokens }) => tokens.output)),
    },
    durationMs: sum(traces.map(({ durationMs }) => durationMs)),
  };
}
