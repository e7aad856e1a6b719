import { actionItemOf } from '../changes/steps.ts';
import type { EventOf } from '../conversations/events.ts';
import type { Journal } from '../conversations/journal.ts';
import { messageOf } from '../conversations/message.ts';
import type { TimelineItem } from '../protocol/desk.ts';

const PAGE_ITEMS = 100;
const SHOWN = [
  'message',
  'note',
  'turn',
  'owner',
  'snoozed',
  'woke',
  'rating',
  'email',
  'action',
  'verified',
  'tagged',
  'prioritised',
] as const;

function itemOf(event: EventOf<(typeof SHOWN)[number]>): TimelineItem {
  const { id, at } = event;
  switch (event.type) {
    case 'message':
      return { id, at, type: 'message', message: messageOf(event), mail: event.mail };
    case 'note':
      return {
        id,
        at,
        type: 'note',
        by: event.by,
        text: event.text,
        files: event.files,
        mentions: event.mentions,
      };
    case 'turn':
      return { id, at, type: 'turn', trace: event.trace };
    case 'owner':
      return { id, at, type: 'move', move: event.move, by: event.by, to: event.to, handoff: event.handoff };
    case 'snoozed':
      return { id, at, type: 'snoozed', until: new Date(event.untilMs).toISOString(), by: event.by };
    case 'woke':
      return { id, at, type: 'woke', cause: event.cause, by: event.by };
    case 'action':
      return actionItemOf(event);
    case 'verified':
      return { id, at, type: 'verified', email: event.email };
    case 'tagged': {
      const { added, removed, by, isAutomatic } = event;
      return { id, at, type: 'tags', added, removed, by, isAutomatic };
    }
    case 'prioritised':
      return { id, at, type: 'priority', priority: event.priority, by: event.by };
    case 'rating':
      return { id, at, type: 'rating', score: event.score, comment: event.comment };
    case 'email': {
      const { messageId, to, state, cause } = event;
      return { id, at, type: 'email', messageId, to, state, cause };
    }
  }
}

/** A page of everything that staff see of a conversation, oldest first. */
export function timelineOf(journal: Journal, conversationId: string, before?: string) {
  const events = journal.events(conversationId, [...SHOWN], { before, limit: PAGE_ITEMS + 1 });
  // Notices are for a widget, so in an email conversation nobody has been told them.
  const isByMail = journal.state(conversationId)?.channel === 'email';
  const shown = events
    .slice(-PAGE_ITEMS)
    .filter((event) => !(isByMail && event.type === 'message' && event.isNotice));
  return { items: shown.map(itemOf), hasMore: events.length > PAGE_ITEMS };
}
