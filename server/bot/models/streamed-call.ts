import type OpenAI from 'openai';
import { attentiveTimer } from '../../../fallbacks/attentive-timer.ts';
import { Chunks } from './chunks.ts';
import { checkContext } from './context.ts';
import type { HiddenReasoning } from './hidden-reasoning.ts';
import { encodedWithImages, imagesIn } from './images.ts';
import { estimatePrompt, type ModelRequest } from './model.ts';
import { encodedBody } from './wire.ts';

/** How long to wait for usage after the last chunk. Some servers send none and leave the socket open. */
const USAGE_WAIT_MS = 100;

export interface CallLimits {
  deadlineMs: number;
  /** The longest wait for a token. It does not apply to the first if the model may be reasoning without showing it. */
  silenceMs: number;
}

interface Call extends CallLimits {
  client: OpenAI;
  body: OpenAI.ChatCompletionCreateParamsStreaming;
  reasoning: HiddenReasoning;
}

/** Sends one request and reads its stream. The SDK's timeout ends at the headers, so stalls are timed here. */
export async function streamedCall(
  request: ModelRequest,
  { client, body, reasoning, deadlineMs, silenceMs }: Call,
  signal: AbortSignal,
) {
  const { entries, spend } = request;
  const chunks = new Chunks();
  const connection = new AbortController();
  const abort = () => connection.abort();
  let hasBegun = false;
  let isLate = false;
  let isAbandoned = false;
  let stopTimer = () => {};
  let onSilence = () => {};

  function waitAtMost(waitMs: number, onEnd: () => void): void {
    stopTimer();
    stopTimer = attentiveTimer(waitMs, onEnd);
  }

  async function read(): Promise<void> {
    const images = imagesIn(entries);
    const encoded =
      images.length > 0 ? await encodedWithImages(body, images) : encodedBody(body, request.tools);
    for await (const chunk of await client.chat.completions.create(body, {
      body: encoded,
      headers: { 'content-type': 'application/json' },
      signal: connection.signal,
    })) {
      if (connection.signal.aborted) break;
      const isProgress = chunks.add(chunk);
      if (isAbandoned && isProgress) return;
      if (isAbandoned) continue;

      hasBegun ||= isProgress;
      if (chunks.finishReason) waitAtMost(USAGE_WAIT_MS, abort);
      else if (isProgress) waitAtMost(silenceMs, onSilence);
    }
    if (isAbandoned) throw new Error('the model never began');
  }

  signal.throwIfAborted();
  signal.addEventListener('abort', abort);
  try {
    await new Promise<void>((resolve, reject) => {
      const reading = read();
      reading.then(resolve, reject);
      onSilence = () => {
        isLate = true;
        if (!hasBegun && reasoning.isSuspected) return;

        isAbandoned = true;
        if (hasBegun) abort();
        else reasoning.keepOpen(reading, abort, deadlineMs - silenceMs);
        reject(new Error(`silent for ${silenceMs} ms`));
      };
      waitAtMost(silenceMs, onSilence);
    });

    const completion = chunks.completion();
    checkContext(request, chunks.tokensRead);
    reasoning.noteAnswer(chunks.hasReasonedUnseen || isLate);
    return completion;
  } finally {
    stopTimer();
    signal.removeEventListener('abort', abort);
    // A reply that broke off or ran away is billed all the same.
    const tokens = chunks.tokens(() => estimatePrompt(request));
    if (tokens) spend?.(tokens);
  }
}
