import type OpenAI from 'openai';
import { openai } from '../../../fallbacks/clients/packages.ts';
import type { ModelSettings } from '../../settings/models.ts';
import type { ModelRequest } from './model.ts';
import { wireMessages, wireTools, withoutForeignCalls, withReasoning } from './wire.ts';

/** A change to the request that some servers demand and others refuse, so it is made only once it is asked for. */
export type Quirk =
  /** OpenAI's reasoning models take tools only with their reasoning off. */
  | 'reasoning_off'
  /** DeepSeek wants `reasoning_content` on every assistant message. */
  | 'reasoning_everywhere'
  /** Gemini refuses tool calls that it did not sign. */
  | 'own_calls_only';

/** Names a model together with its server, since a signature on a tool call is valid only for that pair. */
export const authorOf = ({ name, model }: ModelSettings) => `${name}/${model}`;

/** The body of a request. It has no token limit or temperature, as servers disagree on both. */
export function requestBody(
  settings: ModelSettings,
  { entries, tools }: ModelRequest,
  quirks: ReadonlySet<Quirk>,
): OpenAI.ChatCompletionCreateParamsStreaming {
  const author = authorOf(settings);
  const readable = quirks.has('own_calls_only') ? withoutForeignCalls(entries, author) : entries;
  const messages = wireMessages(readable, author);

  return {
    ...(quirks.has('reasoning_off') && { reasoning_effort: 'none' }),
    ...settings.body,
    // OpenAI refuses it in a request without tools.
    ...(tools.length === 0 && { parallel_tool_calls: undefined }),
    model: settings.model,
    messages: quirks.has('reasoning_everywhere') ? messages.map(withReasoning) : messages,
    tools: wireTools(tools),
    stream: true,
    stream_options: { include_usage: true },
  };
}

/** The quirks that may fix a refused request, likeliest first. */
export function quirksShownBy(error: unknown, settings: ModelSettings, { entries }: ModelRequest): Quirk[] {
  if (!(error instanceof openai().BadRequestError)) return [];

  const reason = `${error.param} ${error.message}`;
  const author = authorOf(settings);
  const shown: Record<Quirk, boolean> = {
    reasoning_off: reason.includes('reasoning_effort') && settings.body?.reasoning_effort === undefined,
    reasoning_everywhere: reason.includes('reasoning_content'),
    own_calls_only: entries.some((entry) => entry.role === 'tools' && entry.author !== author),
  };
  return (Object.keys(shown) as Quirk[]).filter((quirk) => shown[quirk]);
}
