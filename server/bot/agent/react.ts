import { Pacer, SLICE_MS } from '../../../fallbacks/pacer.ts';
import type { Exchange, ToolCall } from '../../conversations/events.ts';
import type { Completion, Entry } from '../models/model.ts';
import type { Budget } from './budget.ts';

type Outcome = { exchanges: Exchange[] } & (
  | { kind: 'reply'; text: string }
  /** A tool ended the turn, as a handoff or a proposal does. */
  | { kind: 'ended' }
  /** The reply was turned down, and so was its repair. */
  | { kind: 'unfounded' }
);

interface Loop {
  /** Rejects when no model answers. */
  think(entries: Entry[]): Promise<Completion>;
  /** Never rejects for a bad call or a failed tool: those are observations too. */
  act(call: ToolCall): Promise<string>;
  /** What the model must mend in a reply, or nothing if it may go out. */
  review(text: string): string | undefined | Promise<string | undefined>;
  hasEnded(): boolean;
  /** Throws at a bound. */
  budget: Budget;
}

/** The calls run side by side. They start a few at a time, since a search does all its work as it starts. */
function actOnAll(calls: ToolCall[], act: Loop['act']): Promise<Exchange['calls']> {
  const pacer = calls.length > 1 ? new Pacer(SLICE_MS) : undefined;
  return Promise.all(
    calls.map(async (call) => {
      await pacer?.next();
      return { ...call, observation: await act(call) };
    }),
  );
}

/** Think, act, observe, until the model gives a reply that holds. */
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
    if (hasRepaired) return { kind: 'unfounded', exchanges };

    hasRepaired = true;
    entries.push({ role: 'assistant', text }, { role: 'user', text: correction });
  }
}
