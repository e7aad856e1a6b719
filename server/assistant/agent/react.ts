import type { Exchange, ToolCall } from '../../conversations/events.ts';
import type { Completion, Entry } from '../models/model.ts';
import type { Budget } from './budget.ts';

export type Outcome = { exchanges: Exchange[] } & (
  | { kind: 'reply'; text: string }
  /** A tool ended the turn, as a handoff does. */
  | { kind: 'ended' }
  | { kind: 'stopped'; reason: string }
);

export interface Loop {
  /** Gives nothing when no model answers. */
  think(entries: Entry[]): Promise<Completion | undefined>;
  /** Never rejects for a bad call or a failed tool: those are observations too. */
  act(call: ToolCall): Promise<string>;
  hasEnded(): boolean;
  budget: Budget;
}

/** Think, act, observe, until the model replies or a bound is reached. */
export async function react(prompt: Entry[], { think, act, hasEnded, budget }: Loop): Promise<Outcome> {
  const exchanges: Exchange[] = [];
  let tokensUsed = 0;

  for (;;) {
    const entries = [...prompt, ...exchanges.map((exchange) => ({ role: 'tools' as const, ...exchange }))];
    const overBudget = budget.refusesStep(entries, tokensUsed);
    if (overBudget) return { kind: 'stopped', reason: overBudget, exchanges };

    const step = await think(entries);
    if (!step) return { kind: 'stopped', reason: 'no model answered', exchanges };
    if (step.calls.length === 0) return { kind: 'reply', text: step.text, exchanges };
    tokensUsed += step.tokens.input + step.tokens.output;

    const tooManyCalls = budget.refusesCalls(step.calls);
    if (tooManyCalls) return { kind: 'stopped', reason: tooManyCalls, exchanges };

    const calls = await Promise.all(
      step.calls.map(async (call) => ({ ...call, observation: await act(call) })),
    );
    exchanges.push({ model: step.model, calls, extra: step.extra });
    if (hasEnded()) return { kind: 'ended', exchanges };
  }
}
