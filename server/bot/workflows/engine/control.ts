/** The nodes that arrange other nodes. */
import { withDeadline } from '../../../../fallbacks/deadline.ts';
import type { Frame } from '../../../conversations/waiting.ts';
import {
  type Context,
  type Ending,
  type Flow,
  fingerprintOf,
  type Input,
  NEXT,
  type Node,
  type Run,
  type Save,
  type StepLimited,
} from './node.ts';

/** Caps a timeout's timer. No step outlasts its turn anyway, and `setTimeout` cannot wait for many weeks. */
const LONGEST_RUN_MS = 24 * 3_600_000;

function composite<Scope, R = Run>(
  name: string,
  children: Pick<Node<never>, 'shape' | 'mayWait'>[],
  run: Node<Scope, R>['run'],
): Node<Scope, R> {
  const shape = `${name}(${children.map((child) => child.shape).join(',')})`;
  return { shape, mayWait: children.some((child) => child.mayWait), run };
}

/** Runs a child. If it waits, adds `frame` to the path that resuming will follow. */
async function runChild<Scope, R extends StepLimited>(
  child: Node<Scope, R>,
  scope: Scope,
  context: Context<R>,
  frame: Frame,
  resume?: Frame[],
): Promise<Ending> {
  context.abort.throwIfAborted();
  if (--context.run.stepsLeft < 0) throw new Error('the flow took too many steps in one turn');

  const ending = await child.run(scope, context, resume?.slice(1));
  return ending.kind === 'wait' ? { ...ending, frames: [frame, ...ending.frames] } : ending;
}

export function sequence<Scope, R extends StepLimited = Run>(...nodes: Node<Scope, R>[]): Node<Scope, R> {
  return composite('sequence', nodes, async (scope, context, resume) => {
    const first = resume?.[0]?.index ?? 0;

    for (const [index, node] of nodes.entries()) {
      if (index < first) continue;
      const ending = await runChild(node, scope, context, { index }, index === first ? resume : undefined);
      if (ending.kind !== 'next') return ending;
    }
    return NEXT;
  });
}

/** Runs the nodes side by side, each to its end even if another fails. None may wait. */
export function parallel<Scope, R extends StepLimited = Run>(...nodes: Node<Scope, R>[]): Node<Scope, R> {
  if (nodes.some((node) => node.mayWait)) throw new Error('a parallel branch cannot ask or wait');

  return composite('parallel', nodes, async (scope, context) => {
    const branches = nodes.map((node) => ({ node, lines: [] as string[] }));
    const results = await Promise.allSettled(
      branches.map(({ node, lines }) => runChild(node, scope, { ...context, lines }, {})),
    );
    context.lines.push(...branches.flatMap(({ lines }) => lines));

    const endings = results.map((result) => {
      if (result.status === 'rejected') throw result.reason;
      return result.value;
    });
    return (
      endings.find(({ kind }) => kind === 'handoff') ?? endings.find(({ kind }) => kind === 'end') ?? NEXT
    );
  });
}

export function branch<Scope>(
  test: Input<Scope, boolean>,
  whenTrue: Node<Scope>,
  otherwise: Node<Scope> = sequence(),
): Node<Scope> {
  return composite('branch', [whenTrue, otherwise], (scope, context, resume) => {
    const index = resume?.[0]?.index ?? (test(scope, context.run) ? 0 : 1);
    return runChild(index === 0 ? whenTrue : otherwise, scope, context, { index }, resume);
  });
}

interface Loop<Scope> {
  max: number;
  /** Prepares the scope for the next round; false ends the loop. */
  next(scope: Scope, round: number, run: Context['run']): boolean;
}

export function loop<Scope>({ max, next }: Loop<Scope>, body: Node<Scope>): Node<Scope> {
  return composite('loop', [body], async (scope, context, resume) => {
    const first = resume?.[0]?.index ?? 0;

    for (let index = first; index < max; index++) {
      const frames = index === first ? resume : undefined;
      if (!frames && !next(scope, index, context.run)) break;

      const ending = await runChild(body, scope, context, { index }, frames);
      if (ending.kind !== 'next') return ending;
    }
    return NEXT;
  });
}

interface Call<Scope, Inner> {
  input?: Input<Scope, Partial<Inner>>;
  save?: Save<Scope, Inner>;
}

/** Runs another flow in a scope of its own, which is also its output. */
export function subflow<Scope, Inner extends object>(
  flow: Flow<Inner>,
  { input, save }: Call<Scope, Inner> = {},
): Node<Scope> {
  return composite(flow.name, [{ shape: '', mayWait: flow.root.mayWait }], async (scope, context, resume) => {
    const { run } = context;
    // Checked here and not in the caller's outline, so that editing a flow spoils only the waits inside it.
    const fingerprint = fingerprintOf(flow);
    if (resume && resume[0]?.fingerprint !== fingerprint)
      throw new Error(`${flow.name} was changed while it waited`);

    const inner = (resume?.[0]?.scope as Inner | undefined) ?? { ...flow.begin(run), ...input?.(scope, run) };

    const ending = await runChild(flow.root, inner, context, { scope: inner, fingerprint }, resume);
    if (ending.kind === 'wait' || ending.kind === 'handoff') return ending;

    save?.(scope, inner, run);
    return NEXT;
  });
}

/** Fails a node that has not ended in time. The time counts on through its waits, and across restarts. */
export function timeout<Scope>(limitMs: number, node: Node<Scope>): Node<Scope> {
  return composite('timeout', [node], async (scope, context, resume) => {
    const nowMs = context.run.turn.request.clock.now();
    const untilMs = resume?.[0]?.untilMs ?? nowMs + limitMs;
    const leftMs = untilMs - nowMs;
    if (leftMs <= 0) throw new Error(`no answer within ${limitMs} ms`);

    const work = (abort: AbortSignal) => runChild(node, scope, { ...context, abort }, { untilMs }, resume);
    const ending = await withDeadline(work, Math.min(leftMs, LONGEST_RUN_MS), context.abort);
    if (ending.kind !== 'wait') return ending;

    return {
      ...ending,
      wait: { ...ending.wait, untilMs: Math.min(untilMs, ending.wait.untilMs ?? untilMs) },
    };
  });
}

/** Runs `handler` in place of the rest of `node` when that fails. */
export function onError<Scope>(
  node: Node<Scope>,
  handler: Node<Scope>,
  save?: Save<Scope, unknown>,
): Node<Scope> {
  return composite('onError', [node, handler], async (scope, context, resume) => {
    if (resume?.[0]?.index === 1) return runChild(handler, scope, context, { index: 1 }, resume);

    try {
      return await runChild(node, scope, context, { index: 0 }, resume);
    } catch (error) {
      context.abort.throwIfAborted();
      save?.(scope, error, context.run);
      return runChild(handler, scope, context, { index: 1 });
    }
  });
}
