import { Router } from 'express';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { Admit } from '../../channels/api/access.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { bearerOf } from '../../conversations/tokens.ts';
import { Refused } from '../../protocol/refusal.ts';
import { eventCounters } from './counters.ts';
import { type Gauged, stateGauges } from './gauges.ts';

/** `GET /metrics`, from a registry of this service's own. */
export function createMetrics(parts: Gauged & { admit: Admit }) {
  const { conversations, admit } = parts;
  const registry = new Registry();
  const count = eventCounters(registry);
  const readGauges = stateGauges(registry, parts);
  let watchesProcess = false;

  // Each node counts what it wrote, so that a sum over nodes counts everything once.
  function countOwn(events: ConversationEvent[]): void {
    for (const event of events) if (event.node === conversations.journal.node) count(event);
  }

  const routes = Router().get('/metrics', async (request, response) => {
    if (bearerOf(request) === undefined)
      throw new Refused('unauthorized', 'Send the API key in the header "Authorization: Bearer KEY".');
    admit(request, undefined);

    // This starts a sampling timer that cannot be stopped, so a service that nobody scrapes goes without.
    if (!watchesProcess) collectDefaultMetrics({ register: registry });
    watchesProcess = true;

    readGauges();
    const text = await registry.metrics();
    response.set({ 'Content-Type': registry.contentType, 'Cache-Control': 'no-store' }).end(text);
  });

  return { routes, countOwn };
}
