import OpenAI from 'openai';

/** One model on a server that speaks OpenAI's protocol. */
export interface ModelServer {
  model: string;
  baseUrl: string;
  apiKey?: string;
}

/** A client that sends this server its own key and nothing else from the environment. */
export function openaiClient({ baseUrl, apiKey }: ModelServer, fetch?: typeof globalThis.fetch): OpenAI {
  // The SDK adds these, and the organisation and project, to every client, whichever vendor it is for.
  const ambient = (process.env.OPENAI_CUSTOM_HEADERS ?? '')
    .split('\n')
    .flatMap((line) => /^\s*([\w-]+)\s*:/.exec(line)?.[1] ?? []);

  return new OpenAI({
    baseURL: baseUrl,
    apiKey: apiKey ?? 'none',
    organization: null,
    project: null,
    defaultHeaders: {
      ...Object.fromEntries(ambient.map((name) => [name, null])),
      Authorization: apiKey ? `Bearer ${apiKey}` : null,
    },
    // The SDK's own retries obey `Retry-After` for as long as it says, past any timeout or signal.
    maxRetries: 0,
    logLevel: 'off',
    fetch,
  });
}
