import { Pacer, SLICE_MS } from '../../../fallbacks/pacer.ts';
import type { Exchange, ToolCall } from '../../conversations/events.ts';
import type { Completion, Entry } from '../models/model.ts';
import type { Budget } from './budget.ts';

type Outcome = { exchanges: Exchange[] } & (
  | { kind: 'reply'; text: string }
  /** A call ended the loop, such as the agent's `reply`. */
  | { kind: 'ended' }
  /** The text failed the review, and so did the model's second try. */
  | { kind: 'unsupported' }
);

export interface Loop {
  /** Makes one model call. Rejects when no model answers. */
  think(entries: Entry[]): Promise<Completion>;
  /** Runs one step's calls and gives their observations. Never rejects for a bad call or a failed tool. */
  act(calls: ToolCall[]): Promise<Exchange['calls']>;
  /** A correction to send back to the model; undefined if the text is accepted. */
  review(text: string): string | undefined | Promise<string | undefined>;
  hasEnded(): boolean;
  budget: Budget;
}

/** Gives an `act` that runs calls side by side. They start a few at a time, since a search does all its work as it starts. */
export function sideBySide(observe: (call: ToolCall) => Promise<string>): Loop['act'] {
  return (calls) => {
    const pacer = calls.length > 1 ? new Pacer(SLICE_MS) : undefined;
    return Promise.all(
      calls.map(async (call) => {
        await pacer?.next();
        return { ...call, observation: await observe(call) };
      }),
    );
  };
}

/** The ReAct loop: think, act and observe until a call ends it, or the model gives a text that passes the review. */
export async function react(
  prompt: Entry[],
  { think, act, review, hasEnded, budget }: Loop,
): Promise<Outcome> {
  const entries = [...prompt];
  const exchanges: Exchange[] = [];
  let hasRepaired = false;

  for (;;) {
    budget.spendStep();
    const { text, calls, author, extra } = await think(entries);

    if (calls.length > 0) {
      budget.spendCalls(calls);
      const exchange = { author, calls: await act(calls), extra };
      exchanges.push(exchange);
      entries.push({ role: 'tools', ...exchange });
      if (hasEnded()) return { kind: 'ended', exchanges };
      continue;
    }

    const correction = await review(text);
    if (!correction) return { kind: 'reply', text, exchanges };
    if (hasRepaired) return { kind: 'unsupported', exchanges };

    hasRepaired = true;
    entries.push({ role: 'assistant', text: text || '…' }, { role: 'user', text: correction });
  }
}
