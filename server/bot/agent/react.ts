import { Pacer, SLICE_MS } from '../../../fallbacks/pacer.ts';
import type { Exchange, ToolCall } from '../../conversations/events.ts';
import type { Completion, Entry } from '../models/model.ts';
import type { Budget } from './budget.ts';

type Outcome = { exchanges: Exchange[] } & (
  | { kind: 'reply'; text: string }
  /** A tool ended the turn, with a handoff or a verdict on a change. */
  | { kind: 'ended' }
  /** The reply failed the review, and so did the model's second try. */
  | { kind: 'unsupported' }
);

export interface Loop {
  /** Makes one model call. Rejects when no model answers. */
  think(entries: Entry[]): Promise<Completion>;
  /** Runs one tool call and gives its observation. Never rejects for a bad call or a failed tool. */
  act(call: ToolCall): Promise<string>;
  /** A correction to send back to the model; undefined if the reply may go out. */
  review(text: string): string | undefined | Promise<string | undefined>;
  hasEnded(): boolean;
  budget: Budget;
}

/** Runs the calls side by side, starting a few at a time, since a search does all its work as it starts. */
function actOnAll(calls: ToolCall[], act: Loop['act']): Promise<Exchange['calls']> {
  const pacer = calls.length > 1 ? new Pacer(SLICE_MS) : undefined;
  return Promise.all(
    calls.map(async (call) => {
      await pacer?.next();
      return { ...call, observation: await act(call) };
    }),
  );
}

/** The ReAct loop: think, act and observe until the model gives a reply that passes the review. */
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
      const observed = await actOnAll(calls, act);
      const exchange = { author, calls: observed, extra };
      exchanges.push(exchange);
      entries.push({ role: 'tools', ...exchange });
      if (hasEnded()) return { kind: 'ended', exchanges };
      continue;
    }

    const correction = await review(text);
    if (!correction) return { kind: 'reply', text, exchanges };
    if (hasRepaired) return { kind: 'unsupported', exchanges };

    hasRepaired = true;
    entries.push({ role: 'assistant', text }, { role: 'user', text: correction });
  }
}
