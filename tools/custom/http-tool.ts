import { z } from 'zod';
import { causeOf } from '../../fallbacks/cause.ts';
import {
  HttpError,
  hasStatus,
  isTurnedDown,
  reasonIn,
  send,
  sendWhenAllowed,
} from '../../fallbacks/clients/http.ts';
import { fillRequest, placeholdersIn } from '../template.ts';
import { type Custom, type Invocation, TurnedDown, valuesOf } from './custom.ts';
import { MAX_REPLY_BYTES, picked } from './reply.ts';
import type { HttpToolSettings } from './settings.ts';

export function httpTool(name: string, settings: HttpToolSettings): Custom {
  const { url, headers, body, health, write, pick, description, input } = settings;
  const offer = { description, input: z.object(input) };

  /** Fills in the request. An argument that does not fit is a refusal: the caller's fault, and not an outage. */
  function requestOf(invocation: Invocation) {
    try {
      const request = fillRequest(settings, valuesOf(invocation));
      const key = invocation.actionId && { 'idempotency-key': invocation.actionId };
      return { ...request, headers: { accept: 'application/json', ...key, ...request.headers } };
    } catch (error) {
      throw new TurnedDown(causeOf(error));
    }
  }

  return {
    ...settings,
    name,
    places: placeholdersIn([url, headers, body]),
    offer: () => offer,
    probeShows: health ? undefined : 'its host answers; with a health route, its key is tried too',

    async call(invocation, signal) {
      const request = requestOf(invocation);
      try {
        const reply = await (write ? sendWhenAllowed : send)(request, { maxBytes: MAX_REPLY_BYTES, signal });
        return write ? undefined : picked(reply.body, pick);
      } catch (error) {
        if (!write && hasStatus(error, 404, 410)) return undefined;
        // For a look-up, a key that is refused is an outage like any other.
        if (isTurnedDown(error) && (write || !hasStatus(error, 401, 403)))
          throw new TurnedDown([`status ${error.status}`, reasonIn(error)].filter(Boolean).join(', '));
        throw error;
      }
    },

    /** Calls the health route. Without one, any answer from the host passes, except a server error. */
    async probe(signal) {
      const fixed = Object.entries(headers).filter(([, value]) => placeholdersIn(value).length === 0);
      const request = health
        ? {
            url: health,
            headers: URL.parse(health)?.origin === new URL(url).origin ? Object.fromEntries(fixed) : {},
          }
        : { url: new URL(url).origin, method: 'HEAD' };

      await send(request, { maxBytes: MAX_REPLY_BYTES, signal }).catch((error) => {
        if (health || !(error instanceof HttpError) || (error.status >= 500 && error.status !== 501))
          throw error;
      });
    },
  };
}
