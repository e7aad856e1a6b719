import { setTimeout as wait } from 'node:timers/promises';
import { causeOf } from '../cause.ts';
import { parseJson } from '../json.ts';
import { valueAt } from '../paths.ts';

const THROTTLED_WAIT_MS = 1_000;
const MAX_REASON_LENGTH = 200;

export interface HttpRequest {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  /** Sent as JSON, unless it is a form. */
  body?: unknown;
}

export interface HttpReply {
  headers: Headers;
  /** JSON if the reply says that it is, and otherwise text. */
  body: unknown;
}

interface HttpLimits {
  maxBytes: number;
  signal: AbortSignal;
}

/** The wait that `Retry-After` asks for, in seconds or as a date; undefined if it asks for none. */
export function retryAfterMsIn(headers: Headers): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const waitMs = /^[\d.]+$/.test(after) ? Number(after) * 1_000 : Date.parse(after) - Date.now();
  return waitMs > 0 ? waitMs : undefined;
}

/** The error for a status other than 2xx. It names only the host, since a path or a query may hold a key. */
export class HttpError extends Error {
  readonly status: number;
  readonly body: unknown;
  readonly retryAfterMs: number | undefined;

  constructor(url: string, { status, headers }: Response, body: unknown) {
    const target = status < 400 && URL.parse(headers.get('location') ?? '', url)?.origin;
    super(
      `${new URL(url).host} answered ${status}${target ? `, a redirect to ${target} that is not followed` : ''}`,
    );
    this.status = status;
    this.body = body;
    this.retryAfterMs = retryAfterMsIn(headers);
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is HttpError =>
  error instanceof HttpError && statuses.includes(error.status);

/** Whether the server refused this one request with a 4xx status, and so has not acted on it. */
export const isTurnedDown = (error: unknown): error is HttpError =>
  error instanceof HttpError &&
  error.status >= 400 &&
  error.status < 500 &&
  ![408, 429].includes(error.status);

/** The server's own error message, from the fields where APIs usually put it. */
export function reasonIn({ body }: HttpError): string | undefined {
  return ['message', 'error', 'error.message', 'errors', 'detail']
    .map((path) => valueAt(body, path))
    .find((value) => typeof value === 'string')
    ?.slice(0, MAX_REASON_LENGTH);
}

export const isHeaderValue = (value: string) => !/[^\t\x20-\x7e]/.test(value);

/** Returns a valid header value, or throws. Unlike `Headers`, it does not quote the value, which may be a secret. */
export function checkHeader(name: string, value: string): string {
  if (!isHeaderValue(value)) throw new Error(`the header ${name} is not one line of ASCII`);
  return value;
}

function initOf({ method, headers = {}, body }: HttpRequest): RequestInit {
  const isForm = body instanceof URLSearchParams;
  const all = new Headers({ 'user-agent': 'Holdline' });
  if (body !== undefined && !isForm) all.set('content-type', 'application/json');
  for (const [name, value] of Object.entries(headers)) all.set(name, checkHeader(name, value));

  return {
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: all,
    body: isForm ? body : JSON.stringify(body),
  };
}

/** A `fetch` that follows no redirect, and whose body fails once it passes `maxBytes`. */
export async function boundedFetch(url: string | URL, init: RequestInit | undefined, maxBytes: number) {
  return withBodyLimit(await fetch(url, { ...init, redirect: 'manual' }), maxBytes);
}

export function withBodyLimit(response: Response, maxBytes: number): Response {
  let size = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`the reply is larger than ${maxBytes} bytes`);
      controller.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
}

async function bodyOf(response: Response, url: string, signal: AbortSignal): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of response.body ?? []) if (chunk.length > 0) chunks.push(chunk);
  if (chunks.length === 0 || !/\bjson\b/.test(response.headers.get('content-type') ?? ''))
    return new TextDecoder().decode(Buffer.concat(chunks));

  return parseJson(chunks, signal).catch((error) => {
    signal.throwIfAborted();
    throw new Error(`the JSON from ${new URL(url).host} cannot be read: ${causeOf(error)}`);
  });
}

export async function send(request: HttpRequest, { maxBytes, signal }: HttpLimits): Promise<HttpReply> {
  const response = await boundedFetch(request.url, { ...initOf(request), signal }, maxBytes);
  const reading = bodyOf(response, request.url, signal);
  if (!response.ok) throw new HttpError(request.url, response, await reading.catch(() => undefined));
  return { headers: response.headers, body: await reading };
}

/** Sends a request, and repeats it only after a 429. That means that nothing was done, so it is safe for a write. */
export async function sendWhenAllowed(request: HttpRequest, limits: HttpLimits): Promise<HttpReply> {
  for (;;) {
    try {
      return await send(request, limits);
    } catch (error) {
      if (!hasStatus(error, 429)) throw error;
      await wait(error.retryAfterMs ?? THROTTLED_WAIT_MS, undefined, { signal: limits.signal });
    }
  }
}
