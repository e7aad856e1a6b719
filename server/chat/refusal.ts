import type { Refusal, RefusalCode } from '../protocol/chat.ts';

/** Thrown to turn a request down. Its message is shown to whoever sent the request. */
export class Refused extends Error {
  /** socket.io passes this field on to the client with a `connect_error`. */
  readonly data: Refusal;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.data = { ok: false, error: { code, message } };
  }
}
