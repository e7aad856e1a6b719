import type { CallRequest } from '../../../../../tools/custom/call.ts';
import type { Tool } from '../../../../../tools/tool.ts';
import { explainOrderMiss, explainUnverified } from '../../../misses.ts';
import { type Flow, step } from '../../engine/node.ts';
import { callTool } from '../../engine/steps.ts';

export const MAKE_CALL = 'built-in/make_call';

interface CallScope {
  request: CallRequest;
}

/** Calls one of the shop's own tools again, once the guest has entered their code. `renderVerdicts` words the result. */
export function makeCall(tools: Tool[]): Flow<CallScope> {
  return {
    name: MAKE_CALL,
    begin: () => ({ request: { kind: 'call', tool: '', input: {} } }),
    root: step('attempt', (scope, context) => {
      const { tool: name, input, orderId = '' } = scope.request;
      const tool = tools.find((one) => one.name === name);
      if (!tool) throw new Error(`there is no tool ${name} any more`);

      const call = callTool(
        tool,
        (_: CallScope) => input,
        (_scope, { outcome }, { turn, toolbox }) => {
          const { voice } = turn;
          const { miss, verdict } = toolbox.results.at(-1) ?? {};
          if (miss) context.lines.push(explainOrderMiss(outcome, orderId, voice));
          else if (!verdict)
            context.lines.push(outcome === 'needs_sign_in' ? explainUnverified(turn) : voice.say('unclear'));
        },
      );
      return call.run(scope, context);
    }),
  };
}
