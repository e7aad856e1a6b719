import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import { Refused } from '../chat/refusal.ts';

export class HttpError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const notFound: RequestHandler = (request) => {
  throw new HttpError(404, 'not_found', `There is no route ${request.method} ${request.path}.`);
};

function httpErrorOf(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof Refused) return new HttpError(400, error.data.error.code, error.message);

  // How Express and its body parser report a malformed or oversized request.
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  return status < 500 ? new HttpError(status, 'invalid_payload', causeOf(error)) : undefined;
}

/** Answers in the shape of the socket's refusals. */
export function handleErrors(log: Logger): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const known = httpErrorOf(error);
    if (!known) log.error({ err: error, path: request.path }, 'a request failed');

    const { status, code, message } =
      known ?? new HttpError(503, 'unavailable', 'The request could not be completed.');
    response.status(status).json({ ok: false, error: { code, message } });
  };
}
