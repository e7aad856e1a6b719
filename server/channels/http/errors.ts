import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import { type Code, Refused } from '../../protocol/refusal.ts';

const STATUSES: Record<Code, number> = {
  invalid_payload: 400,
  text_too_long: 400,
  invalid_identity: 401,
  unauthorized: 401,
  no_accounts: 401,
  wrong_password: 401,
  forbidden: 403,
  origin_not_allowed: 403,
  not_found: 404,
  conflict: 409,
  wrong_code: 401,
  not_now: 409,
  no_room_for_files: 409,
  file_too_large: 413,
  file_type_not_allowed: 415,
  rate_limited: 429,
  unavailable: 503,
};

export const notFound: RequestHandler = (request) => {
  throw new Refused('not_found', `There is no route ${request.method} ${request.baseUrl}${request.path}.`);
};

/** The last Express handler: sends any error as JSON in the same shape as a socket's refusal. */
export function handleErrors(log: Logger): ErrorRequestHandler {
  return (error, request, response, _next) => {
    const refuse = ({ data }: Refused, status = STATUSES[data.error.code]) => {
      if (status === 401) response.set('WWW-Authenticate', 'Bearer');
      response.status(status).json(data);
    };

    if (error instanceof Refused) return refuse(error);
    // How Express and its body parser report a malformed or oversized request.
    if (Object(error).status < 500)
      return refuse(new Refused('invalid_payload', causeOf(error)), error.status);

    log.error({ err: error, path: request.path }, 'a request failed');
    refuse(new Refused('unavailable', 'The request could not be completed.'));
  };
}
