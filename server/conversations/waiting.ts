/** The stored form of a workflow that waits, and of what wakes one. */
import type { ChangeRequest } from '../../tools/changes/change.ts';
import type { CallRequest } from '../../tools/custom/call.ts';
import type { Choice, Provenance } from '../protocol/chat.ts';

export interface Question {
  /** The kind of answer that is accepted besides a choice. `several` accepts a message that names any of the choices. */
  expects:
    | 'text'
    | 'email'
    | 'order_number'
    | 'order_or_email'
    | 'choice'
    | 'several'
    | 'address'
    | 'place'
    | 'postal_code';
  /** `keywords` pick a choice when the customer types instead of pressing. A hidden one has no button. */
  choices: (Choice & {
    key: string;
    keywords?: string[];
    isHidden?: boolean;
    /** Whether a message that turns its keywords down, as "not the lamp" does, picks it too. */
    mayBeDenied?: boolean;
  })[];
  /** Whether it was asked with a form, which answers it when filled in. */
  hasForm?: boolean;
  isOptional: boolean;
  askedAtMs: number;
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
  fingerprint?: string;
}

/** The orders among a waiting flow's variables, and where they came from. */
export interface OrdersRead {
  orderIds: string[];
  sources: Provenance[];
}

export interface Waiting extends Wait {
  flow: string;
  /** JSON of `{ scope, frames, isByShop }`. It is text because a shop's data may have keys that MongoDB refuses. */
  place: string;
  /** The fingerprint of the flow's outline when it began to wait. */
  fingerprint: string;
  read?: OrdersRead;
}

/** What starts a turn when the customer has not written. An event's `data` is JSON. */
export type Signal =
  | { kind: 'event'; name: string; data: string }
  | { kind: 'timer'; runId: string; dueMs: number }
  | { kind: 'schedule'; flow: string }
  /** A change that was asked for earlier, as by a guest who has now entered their code. */
  | { kind: 'request'; request: ChangeRequest | CallRequest };

export interface FlowChanges {
  /** The new waits by run id; null for a run that no longer waits. */
  waits: Record<string, Waiting | null>;
  marks: string[];
  /** Whether the other open questions stay open: the customer answered one of them, or only sent a file. */
  keepsQuestions: boolean;
}

const MAX_WAITING_RUNS = 20;

/** The runs that wait after a turn. Without a `signal`, the turn answered the customer. */
export function stillWaiting(
  before: Record<string, Waiting>,
  changes: FlowChanges | undefined,
  signal: Signal | undefined,
): Record<string, Waiting> {
  const { waits = {}, keepsQuestions = false } = changes ?? {};

  const kept = Object.entries(before).flatMap(([runId, waiting]): [string, Waiting][] => {
    // A timer that has rung is spent, also if its flow could not go on.
    const hasFired = signal?.kind === 'timer' && signal.runId === runId && signal.dueMs === waiting.untilMs;
    if (runId in waits || hasFired) return [];
    if (signal || keepsQuestions || !waiting.question) return [[runId, waiting]];

    // The subject has changed. The question lapses, but a timeout around it still runs out.
    const { question: _lapsed, ...rest } = waiting;
    return waiting.untilMs === undefined ? [] : [[runId, rest]];
  });
  const added = Object.entries(waits).flatMap(([runId, waiting]): [string, Waiting][] =>
    waiting ? [[runId, waiting]] : [],
  );

  return Object.fromEntries([...kept, ...added].slice(-MAX_WAITING_RUNS));
}
