/** The nodes that have no children and never wait. */

import type { Output, Tool } from '../../../../tools/tool.ts';
import type { Choice } from '../../../protocol/chat.ts';
import type { HandoffKind } from '../../../protocol/desk.ts';
import { type Part, speak } from '../../parts/compose.ts';
import type { Context } from './node.ts';
import { handedOff, type Input, NEXT, type Node, type Run, type Save, step } from './node.ts';

/** A step that adds a line to the reply. It does not wait, so pressing one of its choices starts a new request. */
export function say<Scope>(
  text: Input<Scope, string>,
  choices?: Input<Scope, Choice[] | undefined>,
): Node<Scope> {
  return step('say', (scope, { run, lines }) => {
    lines.push(text(scope, run));
    run.choices = choices?.(scope, run) ?? run.choices;
    return NEXT;
  });
}

/** A step that adds the words of some parts to the reply. They rest on this turn's look-ups, as the agent's do. */
export function reply<Scope>(
  parts: Input<Scope, Part[]>,
  choices?: Input<Scope, Choice[] | undefined>,
): Node<Scope> {
  return step('say', (scope, context) => {
    sayParts(parts(scope, context.run), context);
    context.run.choices = choices?.(scope, context.run) ?? context.run.choices;
    return NEXT;
  });
}

export function sayParts(parts: Part[], { run, lines }: Context): void {
  if (parts.length === 0) return;
  const { said, problems } = speak(parts, run.turn, run.toolbox);
  if (problems.length > 0) throw new Error(problems.join(' '));
  lines.push(said);
}

export function set<Scope>(change: (scope: Scope, run: Run) => void): Node<Scope> {
  return step('set', (scope, { run }) => {
    change(scope, run);
    return NEXT;
  });
}

/** A step that runs a tool. It fails on bad input or if no source answers; any other outcome is saved as output. */
export function callTool<Scope, In, Out extends Output>(
  tool: Tool<In, Out>,
  input: Input<Scope, In>,
  save?: Save<Scope, Out>,
): Node<Scope> {
  return step(tool.name, async (scope, { run, abort }) => {
    const result = await run.toolbox.run(tool, input(scope, run), abort);
    abort.throwIfAborted();
    if ('error' in result.output) throw new Error(result.output.error);
    if (result.output.outcome === 'unavailable') throw new Error(`${tool.name}: no source is answering`);

    run.hasOrderData ||= result.orders !== undefined || result.data?.value !== undefined;
    save?.(scope, result.output, run);
    return result.handoff === undefined ? NEXT : handedOff('workflow', result.handoff);
  });
}

export function handOff<Scope>(reason: Input<Scope, string>, kind: HandoffKind = 'workflow'): Node<Scope> {
  return step('handOff', (scope, { run }) => handedOff(kind, reason(scope, run)));
}

export function end<Scope>(): Node<Scope> {
  return step('end', () => ({ kind: 'end' }));
}

/** A test for `branch` that holds the first time that its key comes up in a conversation, and never again. */
export function isFirstTime<Scope>(key: Input<Scope, string>): Input<Scope, boolean> {
  return (scope, run) => {
    const mark = key(scope, run);
    if (run.marks.includes(mark) || run.turn.request.state.marks.includes(mark)) return false;
    run.marks.push(mark);
    return true;
  };
}
