/** A conversation's tags and priority: their part of the state, and the events that change them. */
import type { Person } from '../protocol/desk.ts';
import { Refused } from '../protocol/refusal.ts';
import { type Priority, type TagChange, tagSchema } from '../protocol/triage.ts';
import { MAX_TAGS } from '../protocol/triage-limits.ts';
import { isNewRequest } from './desk-state.ts';
import type { ConversationEvent, EventOf, NewEvent } from './events.ts';

/** The bot adds no tag beyond this many, which leaves room for staff's. */
const MAX_TAGS_FOR_BOT = MAX_TAGS / 2;
const MAX_REMOVED = 100;

export interface TriageState {
  /** In the order in which they were added. */
  tags: string[];
  /** The tags that staff have removed, which the bot does not add again. */
  removedTags?: string[];
  priority: Priority;
}

type Before = TriageState & { isResolved: boolean };

export function triageChanges(state: Before, event: ConversationEvent): Partial<TriageState> {
  switch (event.type) {
    case 'tagged':
      return tagChanges(state, event);
    case 'prioritised':
      return { priority: event.priority };
    case 'owner':
      return event.move === 'handed_off' ? { priority: priorityOfNextRequest(state) } : {};
    case 'turn':
      return isNewRequest(event) ? { priority: priorityOfNextRequest(state) } : {};
    default:
      return {};
  }
}

/** The priority that the customer's next request gets. One that follows a resolution starts at normal. */
export const priorityOfNextRequest = ({ isResolved, priority }: Before): Priority =>
  isResolved ? 'normal' : priority;

function tagChanges({ tags, removedTags = [] }: TriageState, event: EventOf<'tagged'>): Partial<TriageState> {
  // Another node's bot may not have seen the removal yet.
  const added = event.added.filter((tag) => !(event.isAutomatic && removedTags.includes(tag)));
  return {
    tags: [...new Set([...tags, ...added])].filter((tag) => !event.removed.includes(tag)),
    removedTags: [...new Set([...removedTags, ...event.removed])].slice(-MAX_REMOVED),
  };
}

/**
 * The event by which staff add and remove tags, or none if that changes nothing. It holds only the difference, so two
 * people's changes both count. The tags must have passed `tagSchema`. Throws if there would be too many.
 */
export function tagged({ tags }: TriageState, { add = [], remove = [] }: TagChange, by?: Person): NewEvent[] {
  const added = [...new Set(add)].filter((tag) => !tags.includes(tag));
  const removed = tags.filter((tag) => remove.includes(tag));
  if (added.length > 0 && tags.length + added.length - removed.length > MAX_TAGS)
    throw new Refused('conflict', `A conversation may have at most ${MAX_TAGS} tags. Remove one first.`);

  return added.length + removed.length > 0 ? [{ type: 'tagged', added, removed, by }] : [];
}

/** The event by which the bot tags a conversation with its topics, such as `order_status`; none if no tag is new. */
export function taggedByBot({ tags, removedTags = [] }: TriageState, topics: string[]): NewEvent[] {
  const added = topics
    .flatMap((topic) => tagSchema.safeParse(topic.replaceAll('_', ' ')).data ?? [])
    .filter((tag) => !tags.includes(tag) && !removedTags.includes(tag))
    .slice(0, Math.max(MAX_TAGS_FOR_BOT - tags.length, 0));
  return added.length > 0 ? [{ type: 'tagged', added, removed: [], isAutomatic: true }] : [];
}

export function prioritised(state: TriageState, priority: Priority, by?: Person): NewEvent[] {
  return state.priority === priority ? [] : [{ type: 'prioritised', priority, by }];
}
