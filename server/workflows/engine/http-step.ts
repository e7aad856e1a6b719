import { createHash } from 'node:crypto';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import type { StepCache } from './cache.ts';
import { type Input, NEXT, type Node, type Save, step } from './node.ts';

const DEADLINE_MS = 10_000;
const MAX_REPLY_BYTES = 100_000;

export interface HttpRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  /** Sent as JSON. */
  body?: unknown;
}

interface HttpStep<Scope> {
  request: Input<Scope, HttpRequest>;
  cache: StepCache;
  keepMs?: number;
  save?: Save<Scope, unknown>;
}

/** Gives the reply's JSON, or its text. Any status but 2xx fails, and a redirect is not followed. */
export function http<Scope>({ request: requestOf, cache, keepMs, save }: HttpStep<Scope>): Node<Scope> {
  return step('http', async (scope, { run, abort }) => {
    const request = requestOf(scope, run);
    const { recorder, request: turn } = run.turn;
    // A turn runs again after a crash. This key is then the same, so the server can tell a repeat.
    const repeatKey = createHash('sha256')
      .update(JSON.stringify([turn.replyTo, run.stepsLeft, request.method, request.url, request.body]))
      .digest('hex');

    const output = await cache.through(run, request, keepMs, async () => {
      const end = recorder.begin();
      let outcome = 'error';
      try {
        const reply = await withDeadline((signal) => send(request, repeatKey, signal), DEADLINE_MS, abort);
        outcome = 'ok';
        return reply;
      } finally {
        // Only the host: a path or a query may hold a key.
        end({
          kind: 'tool',
          name: 'http',
          input: `${request.method} ${new URL(request.url).host}`,
          outcome,
          attempts: [],
        });
      }
    });
    run.toolbox.documents.push(JSON.stringify(output));
    save?.(scope, output, run);
    return NEXT;
  });
}

async function send({ url, method, headers, body }: HttpRequest, repeatKey: string, signal: AbortSignal) {
  const all = new Headers({
    'idempotency-key': repeatKey,
    ...(body !== undefined && { 'content-type': 'application/json' }),
  });
  for (const [name, value] of Object.entries(headers)) {
    // Checked here, because the error of `Headers` would quote the value, which is often a secret.
    if (/[^\t\x20-\x7e]/.test(value)) throw new Error(`the header ${name} is not one line of ASCII`);
    all.set(name, value);
  }

  const response = await fetch(url, {
    method,
    headers: all,
    body: JSON.stringify(body),
    redirect: 'manual',
    signal,
  });
  if (!response.ok) {
    await response.body?.cancel();
    throw new Error(`${new URL(url).host} answered ${response.status}`);
  }

  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new Error(`the reply is larger than ${MAX_REPLY_BYTES} bytes`);
    chunks.push(chunk);
  }

  const text = new TextDecoder().decode(Buffer.concat(chunks));
  const isJson = text !== '' && /\bjson\b/.test(response.headers.get('content-type') ?? '');
  return isJson ? (JSON.parse(text) as unknown) : text;
}
