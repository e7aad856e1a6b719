import type { Logger } from 'pino';
import { type ChatTurn, privateChat } from '../../app/private-chat.ts';
import type { Settings } from '../../settings/settings.ts';
import { openHarness } from './harness.ts';
import { faultsOf, modelFaultsOf, type Script } from './script.ts';

export interface Played {
  name: string;
  passed: boolean;
  turns: (ChatTurn & { say: string; faults: string[] })[];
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
        turns.push({ say: turn.say, ...exchanged, faults });
      }
      yield { name, passed: turns.every(({ faults }) => faults.length === 0), turns };
    }
  } finally {
    await harness.close();
  }
}

export function summarise(played: Played[]) {
  const traces = played.flatMap(({ turns }) => turns.map(({ turn }) => turn));
  const steps = traces.flatMap((trace) => trace.steps);
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

  return {
    total: played.length,
    passed: played.filter(({ passed }) => passed).length,
    turns: traces.length,
    /** Turns whose reply is the model's own text or handoff. The rest were answered by code. */
    byModel: traces.filter(
      ({ route, steps }) => route === 'agent' && steps.every(({ kind }) => kind !== 'fallback'),
    ).length,
    modelCalls: steps.filter((step) => step.kind === 'model' && step.model).length,
    heldBack: steps.filter((step) => step.kind === 'check' && step.problems.length > 0).length,
    tokens: {
      input: sum(traces.map(({ tokens }) => tokens.input)),
      output: sum(traces.map(({ tokens }) => tokens.output)),
    },
    durationMs: sum(traces.map(({ durationMs }) => durationMs)),
  };
}
