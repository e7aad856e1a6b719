import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Tokens } from '../../protocol/trace.ts';
import { type Completion, estimateTokens } from './model.ts';

/** Far more than any reply to a customer. Past it, the model is running away. */
const MAX_OUTPUT_LENGTH = 16_000;

const callDelta = z.looseObject({
  index: z.number().nullish(),
  id: z.string().nullish(),
  type: z.string().nullish(),
  function: z
    .object({
      name: z.string().nullish(),
      // llama.cpp may send an object.
      arguments: z
        .union([z.string(), z.looseObject({}).transform((value) => JSON.stringify(value))])
        .nullish(),
    })
    .nullish(),
});

// Azure sends chunks with no choices, and choices with no delta.
const chunkSchema = z.object({
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullish().catch(undefined),
  choices: z
    .array(
      z.object({
        finish_reason: z.string().nullish(),
        delta: z
          .object({
            content: z.string().nullish(),
            reasoning_content: z.string().nullish(),
            reasoning: z.string().nullish(),
            tool_calls: z.array(callDelta).nullish(),
          })
          .nullish(),
      }),
    )
    .nullish(),
});

interface PartialCall {
  index?: number | null;
  id: string;
  name: string;
  arguments: string;
  extra: Record<string, unknown>;
}

/** Builds a completion from streamed chunks. The SDK's own helper drops tool calls that have no `index`. */
export class Chunks {
  finishReason: string | undefined;
  #usage: Tokens | undefined;
  #text = '';
  #reasoning = '';
  #length = 0;
  readonly #calls: PartialCall[] = [];

  /** Gives the new text, and whether the chunk shows the model at work and not just the server alive. */
  add(chunk: unknown): { text: string; isProgress: boolean } {
    const parsed = chunkSchema.safeParse(chunk);
    if (!parsed.success) throw new Error('the server sent something that is not a completion chunk');

    const { usage, choices } = parsed.data;
    const { delta, finish_reason } = choices?.[0] ?? {};
    if (usage?.prompt_tokens) this.#usage = { input: usage.prompt_tokens, output: usage.completion_tokens };
    if (finish_reason) this.finishReason = finish_reason;

    const text = delta?.content ?? '';
    const calls = delta?.tool_calls ?? [];
    this.#text += text;
    this.#reasoning += delta?.reasoning_content ?? '';
    for (const call of calls) this.#addToCall(call);

    this.#length += calls.reduce(
      (sum, call) => sum + (call.function?.arguments?.length ?? 0) + 1,
      text.length,
    );
    if (this.#length > MAX_OUTPUT_LENGTH)
      throw new Error(`the reply ran past ${MAX_OUTPUT_LENGTH} characters`);

    return { text, isProgress: !!(text || calls.length > 0 || delta?.reasoning_content || delta?.reasoning) };
  }

  /** As the server reported them, or else estimated. Nothing if the model never began. */
  tokens(estimateInput: () => number): Tokens | undefined {
    const output =
      this.#text + this.#reasoning + this.#calls.map((call) => call.name + call.arguments).join('');
    return (
      this.#usage ?? (output === '' ? undefined : { input: estimateInput(), output: estimateTokens(output) })
    );
  }

  /** Throws unless the model finished and had something to say. A stream that is cut ends without an error. */
  completion(): Omit<Completion, 'model' | 'author'> {
    const text = this.#text.trim().toWellFormed();
    const hasCalls = this.#calls.length > 0;
    if (!this.finishReason) throw new Error('the reply ended before the model had finished');
    if (!hasCalls && ['length', 'content_filter'].includes(this.finishReason)) {
      throw new Error(`the reply was cut short (${this.finishReason})`);
    }
    if (!hasCalls && text === '') throw new Error('the reply was empty');

    const calls = this.#calls.map(({ id, name, arguments: input, extra }) => ({
      id: id || `call_${randomUUID().slice(-12)}`,
      name,
      arguments: input,
      extra: Object.keys(extra).length > 0 ? JSON.stringify(extra) : undefined,
    }));
    return {
      text,
      calls,
      extra: this.#reasoning ? JSON.stringify({ reasoning_content: this.#reasoning }) : undefined,
    };
  }

  #addToCall({ index, id, type: _type, function: part, ...extra }: z.output<typeof callDelta>): void {
    const current = this.#calls.findLast((call) => index == null || call.index === index);
    // Gemini sends no index, so there a new id, or a second name, is what starts a new call.
    const isNew = !current || (id ? id !== current.id : index == null && !!part?.name && current.name !== '');
    const call = isNew ? { index, id: id ?? '', name: '', arguments: '', extra: {} } : current;
    if (isNew) this.#calls.push(call);

    call.name ||= part?.name ?? '';
    call.arguments += part?.arguments ?? '';
    Object.assign(call.extra, extra);
  }
}
