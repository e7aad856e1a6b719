import { setTimeout as wait } from 'node:timers/promises';
import type { NewLimiter } from '../fallbacks/limiter.ts';
import { THIS_HOST } from '../fallbacks/share.ts';
import type { Output, Tool } from './tool.ts';

const CALLS = 20;
const SECONDS = 10;

/** Wraps a tool so that its calls are rate-limited. */
type Paced = <Input, Out extends Output>(tool: Tool<Input, Out>) => Tool<Input, Out>;

export const unpaced: Paced = (tool) => tool;

/**
 * Limits tool calls for each customer network, because a shop's API has one rate limit for everyone and counts as
 * down once that is spent. A call past the network's allowance waits, within its turn's deadline.
 */
export function paceNetworks(limiter: NewLimiter): Paced {
  const allowance = limiter('shopCallsPerNetwork', CALLS, SECONDS);

  async function takeTurn(network: string, signal: AbortSignal): Promise<void> {
    for (;;) {
      try {
        return void (await allowance.consume(network));
      } catch (refusal) {
        await wait(Object(refusal).msBeforeNext + 1, undefined, { signal });
      }
    }
  }

  return (tool) => {
    const run: typeof tool.run = async (input, context) => {
      if (context.asker.network !== THIS_HOST) await takeTurn(context.asker.network, context.signal);
      return tool.run(input, context);
    };
    // A spread would freeze the getters of a tool that an MCP server describes later.
    return Object.defineProperties(
      { ...tool },
      { ...Object.getOwnPropertyDescriptors(tool), run: { value: run } },
    );
  };
}
