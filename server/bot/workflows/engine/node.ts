import { createHash } from 'node:crypto';
import type { ProblemKind } from '../../../../tools/orders/problem.ts';
import type { Frame, Signal, Wait } from '../../../conversations/waiting.ts';
import type { Handoff, HandoffKind } from '../../../protocol/desk.ts';
import type { Choice, Form } from '../../../protocol/message.ts';
import type { Said } from '../../parts/said.ts';
import type { Toolbox } from '../../toolbox.ts';
import type { Turn } from '../../turn.ts';

/** The only part of a run that `sequence` and `parallel` need, so that they can run the analyst's plans too. */
export interface StepLimited {
  stepsLeft: number;
}

/** What every node of one turn shares. */
export interface Run extends StepLimited {
  readonly turn: Turn;
  readonly toolbox: Toolbox;
  /** The event, timer or schedule that started this turn, if no message did. */
  readonly signal?: Signal;
  /** The customer's message as an answer to the waiting question, if it is one. */
  readonly answer?: string;
  /** Whether the running flow was started by the shop's event or schedule, and no message has resumed it since. */
  isByShop?: boolean;
  choices?: Choice[];
  form?: Form;
  /** Whether the turn ends in a question that only offers a menu. */
  isMenu?: boolean;
  /** Whether an order has been read, in this turn or before a wait. From then on no step may be cached. */
  hasOrderData: boolean;
  /** The keys of the `once` steps that have run in this turn. */
  readonly marks: string[];
}

export interface Context<R = Run> {
  run: R;
  /** What this branch has said. Parallel branches have one each, so their order never depends on timing. */
  lines: (string | Said[])[];
  abort: AbortSignal;
}

export type Ending =
  | { kind: 'next' }
  /** Ends this flow; a flow that called it goes on. */
  | { kind: 'end' }
  /** Ends every flow. */
  | { kind: 'handoff'; handoff: Handoff & { problem?: ProblemKind } }
  /** Suspends the flow. `frames` is the path to the waiting node, outermost first. */
  | { kind: 'wait'; wait: Wait; frames: Frame[] };

export const NEXT: Ending = { kind: 'next' };

export const handedOff = (kind: HandoffKind, reason: string, problem?: ProblemKind): Ending => ({
  kind: 'handoff',
  handoff: { kind, reason, problem },
});

/**
 * A step of a flow. It reads its inputs from `scope` and writes its outputs there, and fails by throwing.
 * A scope must be plain JSON, because it is stored while the flow waits.
 */
export interface Node<Scope, R = Run> {
  /** The outline of the node and all under it. Stored frames fit only the outline that they came from. */
  shape: string;
  mayWait: boolean;
  /** Runs the node. With `resume`, it goes on from the wait that those frames lead to. */
  run(scope: Scope, context: Context<R>, resume?: Frame[]): Promise<Ending>;
}

/** Works out a node's input. */
export type Input<Scope, T> = (scope: Scope, run: Run) => T;

/** Stores a node's output. */
export type Save<Scope, T> = (scope: Scope, output: T, run: Run) => void;

export interface Flow<Scope extends object = object> {
  name: string;
  /** The variables that a calling flow may set. */
  inputs?: string[];
  /** The scope of a new run. */
  begin(run: Run): Scope;
  root: Node<Scope>;
}

export function fingerprintOf({ root }: Flow): string {
  return createHash('sha256').update(root.shape).digest('base64url').slice(0, 12);
}

/** A node with nothing under it, which never waits. */
export function step<Scope, R = Run>(
  shape: string,
  act: (scope: Scope, context: Context<R>) => Promise<Ending> | Ending,
): Node<Scope, R> {
  return { shape, mayWait: false, run: async (scope, context) => act(scope, context) };
}
