import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Tokens } from '../../protocol/trace.ts';
import { type Completion, estimateTokens } from './model.ts';
import { RunawayWatch } from './runaway.ts';
import { ThinkTags } from './think-tags.ts';

/** A list whose length is checked before its items, since rejecting many wrong items costs far more than sending them. */
const listOf = <Item extends z.ZodType>(item: Item) => z.array(z.unknown()).max(1_000).pipe(z.array(item));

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

const usageSchema = z.object({
  prompt_tokens: z.number(),
  completion_tokens: z.number(),
  completion_tokens_details: z.object({ reasoning_tokens: z.number() }).nullish().catch(undefined),
});

// Azure sends chunks with no choices, and choices with no delta.
const chunkSchema = z.object({
  usage: usageSchema.nullish().catch(undefined),
  choices: listOf(
    z.object({
      finish_reason: z.string().nullish(),
      delta: z
        .object({
          content: z.string().nullish(),
          refusal: z.string().nullish(),
          reasoning_content: z.string().nullish(),
          reasoning: z.string().nullish(),
          tool_calls: listOf(callDelta).nullish(),
        })
        .nullish(),
    }),
  ).nullish(),
});

interface PartialCall {
  index?: number | null;
  id: string;
  name: string;
  arguments: string;
  extra: Record<string, unknown>;
}

/** The model, or its vendor's filter, would not answer this request. That is no fault of the server. */
export class Declined extends Error {}

/** Builds a completion from streamed chunks. The SDK's own helper drops tool calls that have no `index`. */
export class Chunks {
  finishReason: string | undefined;
  #usage: Tokens | undefined;
  #text = '';
  #reasoning = '';
  #refusal = '';
  #reasoningTokens = 0;
  #hasShownReasoning = false;
  #length = 0;
  #extraLength = 0;
  readonly #calls: PartialCall[] = [];
  readonly #thinkTags = new ThinkTags();
  readonly #runaway = new RunawayWatch();

  /** The size of the prompt, if the server reported it. */
  get tokensRead(): number | undefined {
    return this.#usage?.input;
  }

  get hasReasonedUnseen(): boolean {
    return this.#reasoningTokens > 0 && !this.#hasShownReasoning;
  }

  /** Adds a chunk, and gives whether it has model output rather than only keeping the connection alive. */
  add(chunk: unknown): boolean {
    const parsed = chunkSchema.safeParse(chunk);
    if (!parsed.success) throw new Error('the server sent something that is not a completion chunk');

    const { usage, choices } = parsed.data;
    const { delta, finish_reason } = choices?.[0] ?? {};
    if (usage?.prompt_tokens) this.#usage = { input: usage.prompt_tokens, output: usage.completion_tokens };
    this.#reasoningTokens ||= usage?.completion_tokens_details?.reasoning_tokens ?? 0;
    if (finish_reason) this.finishReason = finish_reason;

    const text = delta?.content ?? '';
    const calls = delta?.tool_calls ?? [];
    const refusal = delta?.refusal ?? '';
    const isReasoning = !!(delta?.reasoning_content || delta?.reasoning);
    this.#hasShownReasoning ||= isReasoning;
    this.#refusal += refusal;
    this.#text += text;
    this.#thinkTags.add(text);
    this.#reasoning += delta?.reasoning_content ?? '';
    this.#length += text.length + refusal.length;
    this.#watch();
    for (const call of calls) {
      this.#addToCall(call);
      this.#watch();
    }

    return !!(text || refusal) || calls.length > 0 || isReasoning;
  }

  /** The call's tokens, as reported or else estimated; undefined if the model wrote nothing. */
  tokens(estimateInput: () => number): Tokens | undefined {
    const output =
      this.#text +
      this.#refusal +
      this.#reasoning +
      this.#calls.map((call) => call.name + call.arguments).join('');
    return (
      this.#usage ?? (output === '' ? undefined : { input: estimateInput(), output: estimateTokens(output) })
    );
  }

  /** The finished answer. Throws if it is empty or unfinished, since a stream that is cut ends without an error. */
  completion(): Omit<Completion, 'model' | 'author'> {
    const text = this.#thinkTags.text.trim().toWellFormed();
    const hasCalls = this.#calls.length > 0;
    if (this.#refusal || this.finishReason === 'content_filter') throw new Declined();
    if (!this.finishReason) throw new Error('the reply ended before the model had finished');
    if (!hasCalls && this.finishReason === 'length') throw new Error('the reply was cut short (length)');
    if (!hasCalls && this.#text.trim() === '') throw new Error('the reply was empty');

    const calls = this.#calls.map(({ id, name, arguments: input, extra }) => ({
      id: id || `call_${randomUUID().slice(-12)}`,
      name,
      arguments: input,
      extra: Object.keys(extra).length > 0 ? JSON.stringify(extra) : undefined,
    }));
    return {
      text,
      closingJson: this.#thinkTags.closingJson?.toWellFormed(),
      calls,
      extra: this.#reasoning ? JSON.stringify({ reasoning_content: this.#reasoning }) : undefined,
    };
  }

  #watch(): void {
    const inTags = this.#thinkTags.reasoningLength;
    this.#runaway.check({
      text: this.#text,
      outputLength: this.#length - inTags,
      reasoningLength: this.#reasoning.length + this.#extraLength + inTags,
      callCount: this.#calls.length,
    });
  }

  #addToCall({ index, id, type: _type, function: part, ...extra }: z.output<typeof callDelta>): void {
    const current = this.#calls.findLast((call) => index == null || call.index === index);
    // Gemini sends no index, so there a new id, or a second name, is what starts a new call.
    const isNew = !current || (id ? id !== current.id : index == null && !!part?.name && current.name !== '');
    const call = isNew ? { index, id: id ?? '', name: '', arguments: '', extra: {} } : current;
    if (isNew) this.#calls.push(call);

    this.#length += (part?.arguments?.length ?? 0) + 1 + (isNew ? call.id.length : 0);
    if (call.name === '') this.#length += part?.name?.length ?? 0;
    call.name ||= part?.name ?? '';
    call.arguments += part?.arguments ?? '';
    Object.assign(call.extra, extra);
    // Such as Gemini's signature of its thoughts, which is stored and sent back as reasoning is.
    if (Object.keys(extra).length > 0) this.#extraLength += JSON.stringify(extra).length;
  }
}
