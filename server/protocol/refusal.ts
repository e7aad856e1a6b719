import type { z } from 'zod';
import { problemsOf } from '../../tools/problems.ts';
import type { NotationQuestion } from './analysis.ts';
import type { RefusalCode } from './chat.ts';
import { TOO_LONG } from './inputs.ts';

/** Every refusal code: the customer's, and those that only staff and other systems get. */
export type Code =
  RefusalCode | 'unauthorized' | 'no_accounts' | 'wrong_password' | 'forbidden' | 'not_found' | 'conflict';

/** Thrown to turn a request down. Its message is shown to whoever sent the request. */
export class Refused extends Error {
  /** socket.io passes this field on to the client with a `connect_error`. */
  readonly data: { ok: false; error: { code: Code; message: string; questions?: NotationQuestion[] } };

  constructor(code: Code, message: string, questions?: NotationQuestion[]) {
    super(message);
    this.data = { ok: false, error: { code, message, ...(questions && { questions }) } };
  }
}

export function parsePayload<T>(schema: z.ZodType<T>, payload: unknown): T {
  // The socket's decoder puts its refusal in place of a payload that it would not parse.
  if (payload instanceof Refused) throw payload;

  const parsed = schema.safeParse(payload);
  if (parsed.success) return parsed.data;

  const isTooLong = parsed.error.issues.some((issue) => issue.message === TOO_LONG);
  throw new Refused(isTooLong ? 'text_too_long' : 'invalid_payload', problemsOf(parsed.error));
}
