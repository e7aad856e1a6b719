import { Breaker } from '../../../fallbacks/breaker.ts';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { Answer, Link } from '../../../fallbacks/chain.ts';
import { openaiClient } from '../../../fallbacks/clients/openai.ts';
import { openai } from '../../../fallbacks/clients/packages.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import type { ModelSettings } from '../../settings/models.ts';
import { REPLY } from '../agent/reply-tool.ts';
import { Declined } from './chunks.ts';
import { HiddenReasoning } from './hidden-reasoning.ts';
import { hidePrivate } from './hide-private.ts';
import { type ReadFile, withImages } from './images.ts';
import type { Completion, ModelRequest } from './model.ts';
import { askedWaitMs, ProbePace } from './probe-pace.ts';
import { authorOf, type Quirk, quirksShownBy, requestBody } from './quirks.ts';
import { streamFetch } from './stream-fetch.ts';
import { type CallLimits, streamedCall } from './streamed-call.ts';

/** A call's share of the turn's deadline. It must time out first, or a slow model would look like a cancelled call. */
const SHARE_OF_TURN = 0.8;

const UNHURRIED_MS = 120_000;

/** The shortest wait before the chain's one retry, which therefore honours a shorter `Retry-After` by itself. */
const SHORT_WAIT_MS = 200;

const REFUSED_CONTENT = [400, 413, 415, 422, 500];

export interface ModelParts {
  /** A made-up turn, which probes send. */
  sample(): ModelRequest;
  fetch?: typeof fetch;
  readFile?: ReadFile;
}

export interface ChatModel extends Link<ModelRequest, Completion> {
  /**
   * Plays a made-up turn, as the probe does, whatever the state of the breaker, and gives the model's answers.
   * Rejects if the model fails it.
   */
  playSample(request: ModelRequest, signal: AbortSignal): Promise<Completion[]>;
  reasoning: HiddenReasoning;
  stop(): void;
}

/** A Chat Completions server as a link in a chain. A request that the model declines is answered as `absent`. */
export function openaiModel(
  settings: ModelSettings,
  turn: CallLimits,
  { sample, fetch = streamFetch, readFile }: ModelParts,
): ChatModel {
  const { name, model, vision } = settings;
  const client = openaiClient(settings, fetch);
  const author = authorOf(settings);
  const reasoning = new HiddenReasoning(settings);
  const pace = new ProbePace();
  const learned = new Set<Quirk>();

  const hurried = { deadlineMs: Math.round(turn.deadlineMs * SHARE_OF_TURN), silenceMs: turn.silenceMs };
  const longestMs = Math.max(UNHURRIED_MS, hurried.deadlineMs);
  const limitsOf = ({ isUnhurried }: ModelRequest) =>
    isUnhurried ? { deadlineMs: longestMs, silenceMs: longestMs } : hurried;

  /** Sends the request, adding quirks while the server refuses it, and remembers those that worked. */
  async function askWithQuirks(
    request: ModelRequest,
    signal: AbortSignal,
    quirks = learned,
  ): Promise<Completion> {
    const body = requestBody(settings, request, quirks);
    const sent = new Set(quirks);
    try {
      const reply = await streamedCall(request, { client, body, reasoning, ...limitsOf(request) }, signal);
      for (const quirk of sent) learned.add(quirk);
      return { ...reply, model, author };
    } catch (error) {
      const next = quirksShownBy(error, settings, request).find((quirk) => !sent.has(quirk));
      if (!next || isDeclined(error)) throw error;
      return askWithQuirks(request, signal, sent.add(next));
    }
  }

  /** Sends the request with its photos, then without if refused: an unreadable one must not fail every later turn. */
  async function askWithImages(request: ModelRequest, signal: AbortSignal): Promise<Completion> {
    const entries = vision && readFile ? await withImages(request.entries, readFile) : request.entries;
    if (!entries.some((entry) => 'images' in entry)) return askWithQuirks(request, signal);

    return askWithQuirks({ ...request, entries }, signal).catch((error) => {
      if (!(error instanceof openai().APIError && REFUSED_CONTENT.includes(error.status))) throw error;
      return askWithQuirks(request, signal);
    });
  }

  async function ask(
    request: ModelRequest,
    signal: AbortSignal,
    isMadeUp: boolean,
  ): Promise<Answer<Completion>> {
    try {
      const { deadlineMs } = limitsOf(request);
      const value = await withDeadline((deadline) => askWithImages(request, deadline), deadlineMs, signal);
      return { kind: 'found', value };
    } catch (error) {
      if (isDeclined(error)) return { kind: 'absent' };
      hidePrivate(error, settings, request, isMadeUp ? request : sample());

      // Down, so that customers go to the next model at once, and none of them waits or asks again.
      const waitMs = askedWaitMs(error);
      if (waitMs > SHORT_WAIT_MS) {
        pace.hold(error, waitMs);
        breaker.trip(causeOf(error));
      }
      throw error;
    }
  }

  async function playSample(request: ModelRequest, signal: AbortSignal): Promise<Completion[]> {
    const answer = await ask(request, signal, true);
    if (answer.kind !== 'found') return [];
    if (answer.value.calls.length === 0) return [answer.value];

    // Some servers fail only when they are sent their own calls back.
    const calls = answer.value.calls.map((call) => ({ ...call, observation: '{"outcome":"not_found"}' }));
    const exchange = { role: 'tools', author, calls, extra: answer.value.extra } as const;
    const next = await ask({ ...request, entries: [...request.entries, exchange] }, signal, true);
    return next.kind === 'found' ? [answer.value, next.value] : [answer.value];
  }

  // Each call has its own deadline, in `ask`. This one only has to lie beyond them.
  const breaker = new Breaker({
    name,
    deadlineMs: longestMs * 2,
    probe: (signal) => pace.run(() => playSample(sample(), signal)),
    probeWaitMs: [500, 5_000],
    // A server that calls a tool and then refuses its result fails every turn, though every other call succeeds.
    isInterim: (answer) => awaitsResults(Object(answer).value?.calls ?? []),
  });

  function stop(): void {
    breaker.stop();
    reasoning.stop();
  }

  const read = (request: ModelRequest, signal: AbortSignal) => ask(request, signal, false);
  return { source: { name, read }, breaker, isTransient, playSample, reasoning, stop };
}

/** Whether a model's calls leave its turn open, so that their results must be sent back to it. */
const awaitsResults = (calls: Completion['calls']) =>
  calls.length > 0 && calls.every(({ name }) => name !== REPLY);

/** Whether the model or a content filter refused the request. Azure's filter does so with a 400. */
function isDeclined(error: unknown): boolean {
  return error instanceof Declined || (error instanceof openai().APIError && error.code === 'content_filter');
}

/** Whether a failure is worth one retry: it came before the first token, and may pass in a moment. */
function isTransient(error: Error): boolean {
  if (error instanceof openai().RateLimitError) return error.code !== 'insufficient_quota';
  return error instanceof openai().InternalServerError || error instanceof openai().APIConnectionError;
}
