/** What webhooks tell. Outside programs rely on these types and fields. */
import { randomUUID } from 'node:crypto';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { vouchedFor } from '../../conversations/guest-state.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { ChangeEntry } from '../../protocol/changes.ts';
import { EVENT_TYPES } from '../../protocol/webhooks.ts';

export interface WebhookEvent {
  /** The same for every try and every endpoint. */
  id: string;
  type: string;
  timestamp: string;
  data: object;
}

/** Those that leave a change in the stage that it was in. */
const QUIET_STEPS = ['sent', 'followed_up'];

export const newWebhookEvent = (type: string, data: object): WebhookEvent => ({
  id: `msg_${randomUUID()}`,
  type,
  timestamp: new Date().toISOString(),
  data,
});

/** What an event of a conversation means to the outside, if anything. */
export function webhookEventOf(
  event: ConversationEvent,
  state: ConversationState,
  entryOf: (event: EventOf<'action'>) => ChangeEntry,
): WebhookEvent | undefined {
  const outgoing = (type: string, data: () => object) =>
    EVENT_TYPES.some((known) => known === type)
      ? { id: `msg_${event.id}`, type, timestamp: event.at, data: data() }
      : undefined;

  if (event.type === 'action' && !QUIET_STEPS.includes(event.step))
    return outgoing(`change.${event.action.stage}`, () => entryOf(event));
  if (event.type !== 'owner') return undefined;

  const { conversationId, move, handoff, by } = event;
  return outgoing(`conversation.${move}`, () => {
    const { id, email, name } = vouchedFor(state) ?? {};
    return { conversationId, customer: { id, email, name }, handoff, by };
  });
}
