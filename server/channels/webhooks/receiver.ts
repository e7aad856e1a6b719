import type { Logger } from 'pino';
import { Breaker } from '../../../fallbacks/breaker.ts';
import { causeOf } from '../../../fallbacks/cause.ts';
import { HttpError, hasStatus } from '../../../fallbacks/clients/http.ts';
import { withDeadline } from '../../../fallbacks/deadline.ts';
import type { Destination } from '../../../fallbacks/outbox.ts';
import { NotYet } from '../../../fallbacks/outbox-scheduler.ts';
import type { Endpoint } from '../../settings/webhooks.ts';
import { DELIVERY_DEADLINE_MS, post } from './endpoint.ts';
import type { WebhookEvent } from './events.ts';

const MIN_WAIT_MS = 500;
const MAX_WAIT_MS = 3_600_000;
const GIVE_UP_AFTER_MS = 24 * 3_600_000;

/** The wait before a retry. It grows with the event's age, so it needs no state and survives a restart. */
export function retryWaitMs(ageMs: number): number {
  return Math.min(Math.max(ageMs / 2, MIN_WAIT_MS), MAX_WAIT_MS) * (0.5 + Math.random());
}

/** Delivers to one endpoint. A receiver offers nothing to probe, so each event's own retries stand in for a breaker. */
export class Receiver implements Destination {
  readonly batchSize = 1;
  readonly breaker: Breaker;
  /** Whether the endpoint answered 410. It then gets nothing more until Holdline starts again. */
  isGone = false;
  readonly #name: string;
  readonly #endpoint: Endpoint;
  readonly #log: Logger;
  #notBeforeMs = 0;

  constructor(name: string, endpoint: Endpoint, log: Logger) {
    this.#name = name;
    this.#endpoint = endpoint;
    this.#log = log.child({ webhook: name });
    this.breaker = Breaker.neverOpen(name, DELIVERY_DEADLINE_MS * 2);
  }

  async deliver([payload = '']: string[], signal: AbortSignal): Promise<void> {
    const event: WebhookEvent = JSON.parse(payload);
    const ageMs = Date.now() - Date.parse(event.timestamp);
    const later = (cause: string) =>
      new NotYet(
        `webhook ${this.#name}: ${cause}`,
        Math.max(this.#notBeforeMs - performance.now(), 0) + retryWaitMs(ageMs),
      );

    if (this.isGone) return;
    if (performance.now() < this.#notBeforeMs) throw later('it has asked for a pause');
    try {
      await withDeadline((deadline) => post(this.#endpoint, event, deadline), DELIVERY_DEADLINE_MS, signal);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof HttpError)
        this.#notBeforeMs = performance.now() + Math.min(error.retryAfterMs ?? 0, GIVE_UP_AFTER_MS);

      if (hasStatus(error, 410)) {
        this.isGone = true;
        this.#log.warn('a webhook answered 410 Gone, and is off until Holdline starts again');
      } else if (ageMs < GIVE_UP_AFTER_MS) throw later(causeOf(error));
      else
        this.#log.error(
          { id: event.id, type: event.type, cause: causeOf(error) },
          'a webhook was given up after a day',
        );
    }
  }
}
