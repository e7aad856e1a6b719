import type OpenAI from 'openai';
import { openai } from './packages.ts';

/** One model on a server that speaks OpenAI's protocol. */
export interface ModelServer {
  model: string;
  baseUrl: string;
  apiKey?: string;
  /** Headers for every request. Their values are secrets. */
  headers?: Record<string, string>;
  /** Further fields of every request. */
  body?: Record<string, unknown>;
}

export const HIDDEN = '[hidden]';

/** The shortest value that is hidden. A shorter one is a switch such as `1`, and hiding it would garble the text. */
const SHORTEST_SECRET = 4;

/** Hides the API key and the header values in a server's message, which may repeat them. */
export function withoutSecrets(text: string, { apiKey = '', headers = {} }: ModelServer): string {
  return [apiKey, ...Object.values(headers)]
    .flatMap((value) => [value.trim(), value.trim().replace(/^\w+ /, '')])
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .sort((left, right) => right.length - left.length)
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
}

/** A client that sends this server its own key and headers, and nothing else from the environment. */
export function openaiClient(server: ModelServer, fetch?: typeof globalThis.fetch): OpenAI {
  const { baseUrl, apiKey, headers = {} } = server;

  class Client extends openai().OpenAI {
    protected override makeStatusError(
      status: number,
      body: object,
      text: string | undefined,
      sent: Headers,
    ) {
      // The SDK finds a reason only under `error`. Gemini sends that in a list, and vLLM and Mistral without it.
      const reply = Array.isArray(body) ? body[0] : body;
      const error = super.makeStatusError(status, { error: reply?.error ?? reply }, text, sent);
      error.message = withoutSecrets(error.message, server);
      return error;
    }
  }

  // The SDK adds these, and the organisation and project, to every client, whichever vendor it is for.
  const ambient = (process.env.OPENAI_CUSTOM_HEADERS ?? '')
    .split('\n')
    .flatMap((line) => /^\s*([\w-]+)\s*:/.exec(line)?.[1] ?? []);

  return new Client({
    baseURL: baseUrl,
    apiKey: apiKey ?? 'none',
    organization: null,
    project: null,
    defaultHeaders: {
      ...Object.fromEntries(ambient.map((name) => [name, null])),
      Authorization: apiKey ? `Bearer ${apiKey}` : null,
      ...headers,
    },
    // `fetch` keeps only `Authorization` from the host that a redirect leads to.
    fetchOptions: Object.keys(headers).length > 0 ? { redirect: 'error' } : {},
    // The SDK's own retries obey `Retry-After` for as long as it says, past any timeout or signal.
    maxRetries: 0,
    logLevel: 'off',
    fetch,
  });
}
