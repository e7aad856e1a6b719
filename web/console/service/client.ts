import type { NotationQuestion } from '../../../server/protocol/analysis.ts';
import type { ParamsOf, ReplyOf, RouteName, Routes, Sent } from '../../../server/protocol/api.ts';
import type { Code } from '../../../server/protocol/refusal.ts';

type Part<Key extends string, Value> = [Value] extends [never]
  ? unknown
  : object extends Value
    ? Partial<Record<Key, Value>>
    : Record<Key, Value>;

export type Input<Name extends RouteName> = Part<
  'params',
  unknown extends ParamsOf<Name> ? never : ParamsOf<Name>
> &
  Part<'query', Sent<Name, 'query'>> &
  Part<'body', Sent<Name, 'body'>> &
  Part<'file', Routes[Name] extends { takesFile: true } ? Blob : never>;

export type Arguments<Name extends RouteName> =
  object extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>];

/** Calls an API route. It rejects only with a `Refusal`. */
export type Call = <Name extends RouteName>(name: Name, ...input: Arguments<Name>) => Promise<ReplyOf<Name>>;

/** A failed call, with a message that can be shown to staff. */
export class Refusal extends Error {
  readonly code: Code | 'unreachable' | 'unexpected';
  /** What must be answered before a file can be read. */
  readonly questions?: NotationQuestion[];

  constructor({ code, message, questions }: Pick<Refusal, 'code' | 'message' | 'questions'>) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
    this.code = code;
    this.questions = questions;
  }

  get endsSession(): boolean {
    return this.code === 'unauthorized' || this.code === 'no_accounts';
  }

  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    reportError(error);
    return new Refusal({
      code: 'unexpected',
      message: 'Something went wrong. Reload the page and try again.',
    });
  }
}

interface AnyInput {
  params?: Record<string, string>;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
}

const DEADLINE_MS = 15_000;
const MODEL_DEADLINE_MS = 120_000;
const FILE_DEADLINE_MS = 600_000;
const WAIT_FOR_A_MODEL: RouteName[] = [
  'POST /trials',
  'POST /articles/:file/translations/:language',
  'POST /conversations/:id/draft',
  'POST /conversations/:id/brief',
];

const UNREACHABLE = { code: 'unreachable', message: 'Holdline did not answer. Check your connection.' };

function urlOf(name: RouteName, { params = {}, query = {} }: AnyInput): string {
  const path = name.slice(name.indexOf('/'));
  const filled = path.replace(/:(\w+)/g, (_match, key) => encodeURIComponent(params[key] ?? ''));
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, `${value}`]],
  );
  return `/api/v1${filled}${pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : ''}`;
}

/** The URL of a route that the browser fetches by itself, as in an `<img>`. */
export const addressOf = <Name extends RouteName>(name: Name, input: Input<Name>) =>
  urlOf(name, input as AnyInput);

/** Builds the API client. `onSignedOut` is called for each refusal that means that nobody is signed in. */
export function createClient(onSignedOut: (refusal: Refusal) => void): Call {
  return async (name, ...[given]) => {
    const [method] = name.split(' ');
    const input = (given ?? {}) as AnyInput;
    const deadlineMs = WAIT_FOR_A_MODEL.includes(name) ? MODEL_DEADLINE_MS : DEADLINE_MS;

    const response = await fetch(urlOf(name, input), {
      method,
      headers: { 'content-type': input.file ? 'application/octet-stream' : 'application/json' },
      body: method === 'GET' ? undefined : (input.file ?? JSON.stringify(input.body ?? {})),
      signal: AbortSignal.timeout(input.file ? FILE_DEADLINE_MS : deadlineMs),
    }).catch(() => undefined);

    // A proxy in front of a stopped service answers with a page of its own.
    const reply = await response?.json().catch(() => undefined);
    if (response?.ok && reply) return reply;

    const refusal = new Refusal(reply?.error?.message ? reply.error : UNREACHABLE);
    if (refusal.endsSession) onSignedOut(refusal);
    throw refusal;
  };
}
