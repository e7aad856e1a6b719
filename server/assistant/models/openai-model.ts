import OpenAI from 'openai';
import { Breaker } from '../../../fallbacks/breaker.ts';
import type { Link } from '../../../fallbacks/chain.ts';
import { openaiClient } from '../../../fallbacks/openai-client.ts';
import type { ModelSettings } from '../../config/models.ts';
import { Chunks } from './chunks.ts';
import { type ReadFile, withImages } from './images.ts';
import { type Completion, estimateTokens, type ModelRequest } from './model.ts';
import { streamFetch } from './stream-fetch.ts';
import { wireMessages, wireTools, withoutForeignCalls } from './wire.ts';

/** Usage follows the last chunk at once, or not at all; some servers then leave the socket open. */
const USAGE_WAIT_MS = 100;

/** A call must run out before its turn does, or the model's slowness would pass for the caller cancelling. */
const SHARE_OF_TURN = 0.8;

const REFUSED_CONTENT = [400, 413, 415, 422, 500];

const PROBE: ModelRequest = { entries: [{ role: 'user', text: 'Reply with the word OK.' }], tools: [] };

interface ModelLimits {
  deadlineMs: number;
  /** The longest wait for the first token, and between any two. */
  silenceMs: number;
}

/** A Chat Completions server as a link in a chain. */
export function openaiModel(
  settings: ModelSettings,
  { deadlineMs, silenceMs }: ModelLimits,
  { fetch = streamFetch, readFile }: { fetch?: typeof globalThis.fetch; readFile?: ReadFile } = {},
): Link<ModelRequest, Completion> {
  const { name, model, vision } = settings;
  const client = openaiClient(settings, fetch);
  // One model on two servers, or two models under one name over time, cannot read each other's signatures.
  const author = `${name}/${model}`;

  async function complete(
    { entries, tools, sink, spend }: ModelRequest,
    signal: AbortSignal,
  ): Promise<Completion> {
    // The model before this one may have been cut off in mid-reply.
    sink?.withdraw();
    const chunks = new Chunks();
    // The SDK's timeout ends at the headers, so it would let a stalled stream hang.
    const silence = new AbortController();
    const stop = () => silence.abort();
    let timer = setTimeout(stop, silenceMs);
    signal.addEventListener('abort', stop);

    try {
      // No token limit or temperature is sent: servers disagree on their names and on whether they may be set.
      const stream = await client.chat.completions.create(
        {
          model,
          messages: wireMessages(entries, author),
          tools: wireTools(tools),
          stream: true,
          stream_options: { include_usage: true },
        },
        { signal: silence.signal },
      );

      for await (const chunk of stream) {
        if (silence.signal.aborted) break;
        const { text, isProgress } = chunks.add(chunk);
        if (text) sink?.stream(text);
        if (isProgress) timer.refresh();
        if (!chunks.finishReason) continue;

        clearTimeout(timer);
        timer = setTimeout(stop, USAGE_WAIT_MS);
      }

      return { ...chunks.completion(), model, author };
    } catch (error) {
      // After the caller has given up, the sink may already hold another model's reply.
      if (!signal.aborted) sink?.withdraw();
      throw silence.signal.aborted && !chunks.finishReason ? new Error(`silent for ${silenceMs} ms`) : error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      // A reply that broke off or ran away is billed all the same.
      const tokens = chunks.tokens(() => estimateTokens([entries, tools]));
      if (tokens) spend?.(tokens);
    }
  }

  let refusesForeignCalls = false;

  async function adapt(request: ModelRequest, signal: AbortSignal): Promise<Completion> {
    const entries = withoutForeignCalls(request.entries, author);
    if (refusesForeignCalls) return complete({ ...request, entries }, signal);

    return complete(request, signal).catch(async (error) => {
      const hasForeignCalls = entries.some((entry, index) => entry !== request.entries[index]);
      if (!(error instanceof OpenAI.BadRequestError && hasForeignCalls)) throw error;

      const completion = await complete({ ...request, entries }, signal);
      refusesForeignCalls = true;
      return completion;
    });
  }

  /** A photo that the server cannot read must not fail this turn and every later one. */
  async function look(request: ModelRequest, signal: AbortSignal): Promise<Completion> {
    const entries = vision && readFile ? await withImages(request.entries, readFile) : request.entries;
    if (!entries.some((entry) => 'images' in entry)) return adapt(request, signal);

    return adapt({ ...request, entries }, signal).catch((error) => {
      if (!(error instanceof OpenAI.APIError && REFUSED_CONTENT.includes(error.status))) throw error;
      return adapt(request, signal);
    });
  }

  return {
    source: {
      name,
      read: async (request, signal) => ({ kind: 'found', value: await look(request, signal) }),
    },
    // A real completion, because a server out of quota, or with stalled workers, still lists its models.
    breaker: new Breaker({
      name,
      deadlineMs: Math.round(deadlineMs * SHARE_OF_TURN),
      probe: (signal) => complete(PROBE, signal),
      probeWaitMs: [500, 5_000],
    }),
    isTransient,
  };
}

/** Only failures that come before the first token, and that a moment may cure. */
function isTransient(error: Error): boolean {
  if (error instanceof OpenAI.RateLimitError) return error.code !== 'insufficient_quota';
  return error instanceof OpenAI.InternalServerError || error instanceof OpenAI.APIConnectionError;
}
