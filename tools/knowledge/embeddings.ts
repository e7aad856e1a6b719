import { z } from 'zod';
import { withBodyLimit } from '../../fallbacks/clients/http.ts';
import { type ModelServer, openaiClient } from '../../fallbacks/clients/openai.ts';
import { openai } from '../../fallbacks/clients/packages.ts';

/** Gives one unit vector for each text, in order. */
export type Embed = (texts: string[], signal: AbortSignal) => Promise<Float32Array[]>;

/** The largest reply accepted: twice the size of a batch from the widest models. */
const MAX_REPLY_BYTES = 4_000_000;

const replySchema = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
});

/** An OpenAI-compatible `/embeddings` server. */
export function openaiEmbeddings(server: ModelServer): Embed {
  const { model, body } = server;
  const client = openaiClient(server, async (url, init) =>
    withBodyLimit(await fetch(url, init), MAX_REPLY_BYTES),
  );

  return async (input, signal) => {
    // Left to itself the SDK asks for base64, and misreads the numbers that some servers send regardless.
    const reply = await client.embeddings.create(
      { ...body, model, input, encoding_format: 'float' },
      { signal },
    );
    const data = replySchema.safeParse(reply).data?.data;
    if (data?.length !== input.length) throw new Error('the reply does not hold one vector for each text');

    return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => normalised(embedding));
  };
}

/** Whether an error means that the server works but refuses this text, usually as too long for the model. */
export function isRefusal(error: unknown): boolean {
  if (!(error instanceof openai().APIError)) return false;
  // llama-server reports a text that is too long with a 500.
  return [400, 413, 422].includes(error.status) || (error.status === 500 && /too large/.test(error.message));
}

function normalised(numbers: number[]): Float32Array {
  const length = Math.hypot(...numbers) || 1;
  return Float32Array.from(numbers, (value) => value / length);
}
