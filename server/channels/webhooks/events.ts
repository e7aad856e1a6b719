/** The events that webhooks carry. Outside programs rely on these types and fields. */
import { randomUUID } from 'node:crypto';
import type { ConversationEvent, EventOf } from '../../conversations/events.ts';
import { vouchedFor } from '../../conversations/guest-state.ts';
import type { ConversationState } from '../../conversations/state.ts';
import type { ChangeEntry } from '../../protocol/changes.ts';
import { EVENT_TYPES } from '../../protocol/webhooks.ts';

export interface WebhookEvent {
  /** The event's id, which is the same for every try and every endpoint. */
  id: string;
  type: string;
  timestamp: string;
  data: object;
}

/** The steps that send no webhook, since they leave a change in the same stage. */
const QUIET_STEPS = ['sent', 'followed_up'];

export const newWebhookEvent = (type: string, data: object): WebhookEvent => ({
  id: `msg_${randomUUID()}`,
  type,
  timestamp: new Date().toISOString(),
  data,
});

/** The webhook event for a conversation's event; undefined if it has none. */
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
    return { conversationId, channel: state.channel, customer: { id, email, name }, handoff, by };
  });
}
