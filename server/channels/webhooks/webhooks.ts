import type { Logger } from 'pino';
import type { Breaker } from '../../../fallbacks/breaker.ts';
import { logFailure } from '../../../fallbacks/log-failure.ts';
import type { Outbox } from '../../../fallbacks/outbox.ts';
import type { Review } from '../../changes/review.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import type { ConversationState } from '../../conversations/state.ts';
import { type Endpoint, wants } from '../../settings/webhooks.ts';
import { newWebhookEvent, type WebhookEvent, webhookEventOf } from './events.ts';
import { Receiver } from './receiver.ts';

const PREFIX = 'webhook:';

interface Parts {
  review: Review;
  outbox: Outbox;
  log: Logger;
}

export type Webhooks = ReturnType<typeof createWebhooks>;

/** Puts events in the outbox for the endpoints that want them. Each endpoint is a destination of its own. */
export function createWebhooks(endpoints: Record<string, Endpoint>, { outbox, log, review }: Parts) {
  const receivers = Object.entries(endpoints).map(([name, endpoint]) => ({
    destination: PREFIX + name,
    endpoint,
    receiver: new Receiver(name, endpoint, log),
  }));

  function queue(lane: string, event: WebhookEvent): void {
    for (const { destination, endpoint, receiver } of receivers)
      if (wants(endpoint, event.type) && !receiver.isGone)
        outbox.add(destination, lane, JSON.stringify(event));
  }

  return {
    /** Puts an event in the outbox of each endpoint that wants it. Call it in the event's transaction. */
    queueEvent(event: ConversationEvent, state: ConversationState): void {
      const outgoing = receivers.length > 0 && webhookEventOf(event, state, review.entryOf);
      if (outgoing) queue(event.conversationId, outgoing);
    },

    /** Reports a source's outages. One that `isStarting` has not been ready yet, which is no outage. */
    watch(breaker: Breaker, role: string, isStarting: () => boolean): void {
      const { name, health } = breaker;
      // A full disk may be the very outage, and a breaker's listener must not throw.
      const report = (type: string, cause?: string) =>
        logFailure(log, 'cannot queue a webhook', () =>
          queue(`source ${name}`, newWebhookEvent(type, { name, role, cause })),
        );

      const down = (cause?: string) => {
        if (isStarting()) return;
        report('source.down', cause);
        breaker.once('up', () => report('source.up'));
      };

      if (health.state === 'down') down(health.cause);
      breaker.on('down', down);
    },

    start(): void {
      for (const { destination, receiver } of receivers) outbox.route(destination, receiver);

      const dropped = outbox.dropUnrouted(PREFIX);
      if (dropped > 0)
        log.warn({ dropped }, 'events for a webhook that is no longer in the settings were dropped');
    },

    stop(): void {
      for (const { receiver } of receivers) receiver.breaker.stop();
    },
  };
}
