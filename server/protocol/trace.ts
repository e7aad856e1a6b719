/** What a turn did. Staff and the API see it; a customer's socket never does. */
import type { Attempt } from '../../fallbacks/provenance.ts';

export type { Attempt };

export interface Tokens {
  input: number;
  output: number;
}

interface Timed {
  /** Since the start of the turn. */
  startMs: number;
  durationMs: number;
}

export type Step = Timed &
  (
    | { kind: 'model'; model?: string; attempts: Attempt[]; tokens: Tokens; calls: string[] }
    /** `input` is JSON as the caller wrote it; `outcome` is a word such as `found` or `unavailable`. */
    | { kind: 'tool'; name: string; input: string; outcome: string; attempts: Attempt[] }
    | { kind: 'flow'; name: string; outcome: 'ended' | 'waiting' | 'failed'; cause?: string }
    /** The fact check of a model's text. With no problems, the text passed. */
    | { kind: 'check'; problems: { kind: string; claim: string }[] }
    /** The turn moved down the ladder, from the agent to a workflow or from there to a person. */
    | { kind: 'fallback'; reason: string }
  );

export interface Trace {
  /** The message answered or, where an event, a timer or a schedule started the turn, that signal's id. */
  replyTo: string;
  /** What answered in the end. */
  route: 'workflow' | 'agent';
  intent: string | null;
  /** `cancelled`: a person took over first, so the customer saw nothing of this turn. */
  outcome: 'answered' | 'handed_off' | 'cancelled';
  steps: Step[];
  tokens: Tokens;
  durationMs: number;
}
