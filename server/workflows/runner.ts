import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import { withDeadline } from '../../fallbacks/deadline.ts';
import type { Attempted, Turn } from '../assistant/turn.ts';
import type { Waiting } from '../conversations/waiting.ts';
import type { Ending, Flow, Run } from './engine/node.ts';

const MAX_STEPS = 2_000;
const MAX_STORED_CHARACTERS = 500_000;

/** A flow to start or, with `waiting`, to go on with. */
export interface Job {
  flow: Flow;
  waiting?: Waiting;
}

export function fingerprintOf(flow: Flow): string {
  return createHash('sha256').update(flow.root.shape).digest('base64url').slice(0, 12);
}

interface Options {
  answer?: string;
  /** When the turn must be over, counted from its start. */
  turnMs: number;
  log: Logger;
}

/** Runs flows until each ends or waits, and gathers what they said into one reply. */
export async function runFlows(
  jobs: Job[],
  turn: Turn,
  { answer, turnMs, log }: Options,
): Promise<Attempted> {
  const { recorder, request } = turn;
  const toolbox = turn.toolbox();
  const hasOrderData = jobs.some(({ waiting }) => waiting?.hasOrderData);
  const run: Run = {
    turn,
    toolbox,
    answer,
    hasOrderData,
    signal: request.signal,
    marks: [],
    stepsLeft: MAX_STEPS,
  };
  const lines: string[] = [];
  const waits: Record<string, Waiting | null> = {};
  let handoff: string | undefined;

  async function advance({ flow, waiting }: Job, abort: AbortSignal): Promise<Ending> {
    const stored = waiting && JSON.parse(waiting.place);
    const scope = stored?.scope ?? flow.begin(run);
    const ending = await flow.root.run(scope, { run, lines, abort }, stored?.frames);
    if (ending.kind !== 'wait') return ending;

    const place = JSON.stringify({ scope, frames: ending.frames });
    if (place.length > MAX_STORED_CHARACTERS) throw new Error('the flow holds too much data to wait');
    waits[flow.name] = {
      ...ending.wait,
      place,
      fingerprint: fingerprintOf(flow),
      hasOrderData: run.hasOrderData,
    };
    return ending;
  }

  for (const job of jobs) {
    const { name } = job.flow;
    const end = recorder.begin();
    if (name in request.state.waiting) waits[name] = null;

    try {
      const leftMs = Math.max(turnMs - recorder.elapsedMs(), 1);
      const ending = await withDeadline((abort) => advance(job, abort), leftMs, request.cancelled);
      end({ kind: 'flow', name, outcome: ending.kind === 'wait' ? 'waiting' : 'ended' });
      if (ending.kind === 'handoff') handoff = ending.reason;
    } catch (error) {
      request.cancelled.throwIfAborted();
      const cause = causeOf(error);
      end({ kind: 'flow', name, outcome: 'failed', cause });
      log.warn({ conversationId: request.conversationId, flow: name, cause }, 'a workflow failed');
      if (!request.signal) handoff = `The workflow ${name} failed: ${cause}.`;
    }
    if (handoff !== undefined) break;
  }

  const text = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
  // A customer is never left without a reply, even by a flow that only waits or ends.
  if (!text && !request.signal) handoff ??= 'The workflow had nothing to say.';

  const flows = { waits, marks: run.marks };
  return { route: 'workflow', text, choices: run.choices, asked: run.isMenu, toolbox, handoff, flows };
}
