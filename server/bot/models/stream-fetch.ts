import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { boundedError, boundedEvents } from './bounded-body.ts';

/**
 * The part of `fetch` that the SDK needs for a streamed completion, over Node's own HTTP client.
 * The built-in one spends more on its web streams than the SDK does on the whole call.
 */
export const streamFetch: typeof fetch = async (url, init = {}) => {
  const incoming = await send(new URL(String(url)), init);
  const { statusCode: status = 500 } = incoming;
  if (status < 300 || status >= 400) {
    const headers = Object.entries(incoming.headers).map(([name, value]): [string, string] => [
      name,
      `${value}`,
    ]);
    return bounded(incoming, { status, headers });
  }

  incoming.destroy();
  // The rules for following a redirect, and for who may see the key on the way, are left to the real thing.
  const followed = await fetch(url, init);
  return followed.body ? bounded(followed.body, followed) : followed;
};

async function bounded(
  body: AsyncIterable<Uint8Array>,
  { status, headers }: ResponseInit,
): Promise<Response> {
  if (status === 200) return Object.defineProperty(new Response(), 'body', { value: bodyOf(body) });

  const start = await boundedError(body);
  return new Response(start.length > 0 ? start : null, { status, headers });
}

async function* bodyOf(incoming: AsyncIterable<Uint8Array>): AsyncIterable<Buffer> {
  try {
    yield* boundedEvents(incoming);
  } catch (error) {
    // Node says "aborted", which in a trace would read as our own doing.
    const isCut = (error as NodeJS.ErrnoException).code === 'ECONNRESET';
    throw isCut ? new Error('the connection was lost in mid-reply') : error;
  }
}

function send(url: URL, { method, headers, body, signal }: RequestInit): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = url.protocol === 'https:' ? https : http;
    const outgoing = request(url, { method, headers: Object.fromEntries(headers as Headers) });

    // Node's `signal` option would end a body with a reset, which the SDK takes for a failure and not an abort.
    let open: { destroy(error: Error): void } = outgoing;
    signal?.addEventListener('abort', () => open.destroy(signal.reason));

    outgoing.on('error', reject).on('response', (incoming) => {
      open = incoming;
      resolve(incoming);
    });
    outgoing.end(body);
  });
}
