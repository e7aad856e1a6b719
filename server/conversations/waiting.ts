/** The stored form of a workflow that waits, and of what wakes one. */
import type { Choice } from '../protocol/chat.ts';

export interface Question {
  /** What counts as an answer, besides one of the choices. */
  expects: 'text' | 'email' | 'order_number' | 'order_or_email' | 'choice';
  /** `keywords` pick a choice when the customer types instead of pressing. */
  choices: (Choice & { keywords?: string[] })[];
}

/** What a flow waits for. With `untilMs` as well as another, whichever comes first wakes it. */
export interface Wait {
  question?: Question;
  event?: string;
  untilMs?: number;
}

/** One node's place in a run: which child or round, its deadline, or a called flow's variables. */
export interface Frame {
  index?: number;
  untilMs?: number;
  scope?: object;
}

export interface Waiting extends Wait {
  /** JSON of `{ scope, frames }`. It is text because a shop's data may have keys that MongoDB refuses. */
  place: string;
  /** Of the flow's outline when it began to wait. */
  fingerprint: string;
  hasOrderData: boolean;
}

/** What starts a turn when the customer has not written. An event's `data` is JSON. */
export type Signal =
  | { kind: 'event'; name: string; data: string }
  | { kind: 'timer'; flow: string; dueMs: number }
  | { kind: 'schedule'; flow: string };

export interface FlowChanges {
  /** By flow name; null for one that no longer waits. */
  waits: Record<string, Waiting | null>;
  marks: string[];
}
