import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import type { OrdersRead, Waiting } from '../../conversations/waiting.ts';
import { mentions } from '../../language/words.ts';
import type { Said } from '../parts/said.ts';
import type { Toolbox } from '../toolbox.ts';
import type { Attempted, Reading, Turn } from '../turn.ts';
import type { Context } from './engine/node.ts';
import { type Ending, type Flow, fingerprintOf, type Run } from './engine/node.ts';

const MAX_STEPS = 2_000;
const MAX_STORED_CHARACTERS = 500_000;

/** A run of a flow to start or, with `waiting`, to go on with. */
export interface Job {
  flow: Flow;
  runId: string;
  waiting?: Waiting;
  /** The variables that a new run starts with. */
  given?: object;
  /** The request that it answers, where the message makes several. */
  request?: Reading;
}

/** A job for a new run. By default the run's id is the flow's name, so that a flow has one such run at a time. */
export const start = (flow: Flow, runId = flow.name): Job => ({ flow, runId });

/** The flows chosen for a turn. */
export interface Decision {
  intent: string | null;
  /** Whether the flows cover the whole message, so that the model is not needed. */
  isSure: boolean;
  jobs: Job[];
  answer?: string;
}

export interface RunOptions {
  /** The turn's time limit, counted from its start. */
  turnMs: number;
  log: Logger;
}

/** Runs flows until each ends or waits, and gathers what they said into one reply. */
export async function runFlows(
  jobs: Job[],
  turn: Turn,
  { answer, turnMs, log, toolbox = turn.toolbox() }: RunOptions & { answer?: string; toolbox?: Toolbox },
): Promise<Attempted> {
  const { recorder, request } = turn;
  const readBefore = jobs.flatMap(({ waiting }) => waiting?.read ?? []);
  const run: Run = {
    turn,
    toolbox,
    answer,
    signal: request.signal,
    hasOrderData: readBefore.length > 0,
    marks: [],
    stepsLeft: MAX_STEPS,
  };
  const lines: Context['lines'] = [];
  const waits: Record<string, Waiting | null> = {};
  let handoff: Attempted['handoff'];

  async function advance({ flow, runId, waiting, given }: Job, abort: AbortSignal): Promise<Ending> {
    const stored = waiting && JSON.parse(waiting.place);
    const cause = request.signal?.kind;
    run.isByShop = stored ? !!cause && stored.isByShop : cause === 'event' || cause === 'schedule';
    const scope = stored?.scope ?? { ...flow.begin(run), ...given };
    const ending = await flow.root.run(scope, { run, lines, abort }, stored?.frames);
    if (ending.kind !== 'wait') return ending;

    const place = JSON.stringify({ scope, frames: ending.frames, isByShop: run.isByShop || undefined });
    if (place.length > MAX_STORED_CHARACTERS) throw new Error('the flow holds too much data to wait');
    const read = ordersRead(toolbox) ?? waiting?.read;
    waits[runId] = { ...ending.wait, flow: flow.name, fingerprint: fingerprintOf(flow), place, read };
    return ending;
  }

  for (const job of jobs) {
    const { name } = job.flow;
    const end = recorder.begin();
    if (job.runId in request.state.waiting) waits[job.runId] = null;

    try {
      turn.narrowTo(job.request);
      const leftMs = Math.max(turnMs - recorder.elapsedMs(), 1);
      const ending = await withDeadline((abort) => advance(job, abort), leftMs, request.cancelled);
      end({ kind: 'flow', name, outcome: ending.kind === 'wait' ? 'waiting' : 'ended' });
      if (ending.kind === 'handoff') handoff = ending.handoff;
    } catch (error) {
      request.cancelled.throwIfAborted();
      const cause = causeOf(error);
      end({ kind: 'flow', name, outcome: 'failed', cause });
      log.warn({ conversationId: request.conversationId, flow: name, cause }, 'a workflow failed');
      if (!request.signal || request.signal.kind === 'request')
        handoff = { kind: 'error', reason: `The workflow ${name} failed: ${cause}.` };
    } finally {
      turn.narrowTo(undefined);
    }
    if (handoff !== undefined) break;
  }

  const said = saidIn(lines, run);
  const text = said
    .map((one) => one.text)
    .join('\n')
    .trim();
  // A customer is never left without a reply, even by a flow that only waits or ends.
  if (!text && toolbox.verdicts.length === 0 && !request.signal)
    handoff ??= { kind: 'workflow', reason: 'The workflow had nothing to say.' };

  // An order that was read before a wait, and is spoken of now, still owes its source.
  const spokenOf = ordersRead(toolbox)
    ? []
    : readBefore.filter(({ orderIds }) => orderIds.some((id) => mentions(text, id)));

  return {
    route: 'workflow',
    said,
    asked: run.isMenu,
    earlierSources: spokenOf.flatMap(({ sources }) => sources),
    toolbox,
    handoff,
    flows: {
      waits,
      marks: run.marks,
      keepsQuestions: !request.signal && (turn.text === '' || jobs.some(({ waiting }) => waiting)),
    },
  };
}

/** What the flows said. Their own texts stay as they are, a line each, and their choices replace those of any part. */
function saidIn(lines: Context['lines'], { choices, form }: Run): Said[] {
  const said = lines.flatMap((line): Said[] =>
    typeof line === 'string' ? [{ text: line.trim(), isOwnLine: true }] : line,
  );
  if (!choices && !form) return said;
  return [...said.map((one) => ({ ...one, choices: undefined })), { text: '', choices, form }];
}

function ordersRead({ results }: Toolbox): OrdersRead | undefined {
  const found = results.filter(({ orders }) => orders);
  if (found.length === 0) return undefined;

  return {
    orderIds: found.flatMap(({ orders = [] }) => orders.map(({ id }) => id)),
    sources: found.flatMap(({ source }) => source ?? []),
  };
}
