import { expect, test } from 'vitest';
import type { Message, Standing } from '../../server/protocol/chat.ts';
import { INITIAL_STATE, reduce, type Update, unreadCount } from '../../web/widget/chat/state.ts';

const AT = '2026-09-15T08:30:00Z';

const message = (id: string, rest?: Partial<Message>): Message => ({
  id,
  author: 'bot',
  text: id,
  at: AT,
  ...rest,
});

const standing = (rest?: Partial<Standing>): Standing => ({ ...INITIAL_STATE.standing, ...rest });

const opened = (
  ids: string[],
  { hasMore = false, conversationId = 'first', stands = standing() } = {},
): Update => ({
  kind: 'opened',
  opened: {
    conversationId,
    resumeToken: 'token',
    owner: 'bot',
    standing: stands,
    hasMore,
    messages: ids.map((id) => message(id)),
  },
});

const after = (...updates: Update[]) => updates.reduce(reduce, INITIAL_STATE);
const idsAfter = (...updates: Update[]) => after(...updates).messages.map(({ id }) => id);

const written: Update = {
  kind: 'written',
  message: { clientId: 'mine', text: 'Hello', files: [], writtenAtMs: 1 },
};

test('orders messages by id and shows a repeat once', () => {
  const arrivals = ['c', 'b', 'c'].map((id): Update => ({ kind: 'created', message: message(id) }));

  expect(idsAfter(opened(['a']), ...arrivals)).toEqual(['a', 'b', 'c']);
});

test('shows a message once that two nodes stored under two ids', () => {
  const copies = ['c', 'b'].map(
    (id): Update => ({ kind: 'created', message: message(id, { clientId: 'mine' }) }),
  );

  expect(idsAfter(opened(['a']), ...copies)).toEqual(['a', 'b']);
});

test('keeps earlier messages when the page after a reconnect joins them', () => {
  const updates = [opened(['a', 'b']), opened(['b', 'c'], { hasMore: true })];

  expect(idsAfter(...updates)).toEqual(['a', 'b', 'c']);
  expect(after(...updates).hasMore).toBe(false);
});

test('hides no gap when more than a page was missed', () => {
  const state = after(opened(['a', 'b']), opened(['y', 'z'], { hasMore: true }));

  expect(state).toMatchObject({ messages: [{ id: 'y' }, { id: 'z' }], hasMore: true });
});

test('shows nothing of one conversation in another', () => {
  expect(idsAfter(opened(['a', 'b']), opened(['a'], { conversationId: 'second' }))).toEqual(['a']);
});

const acknowledged: Update = { kind: 'acknowledged', clientId: 'mine', id: 'a', at: AT, files: [] };
const broadcast: Update = {
  kind: 'created',
  message: message('a', { author: 'customer', text: 'Hello', clientId: 'mine' }),
};

test.for([
  { arrival: 'an acknowledgement alone', updates: [acknowledged] },
  { arrival: 'an acknowledgement, then its broadcast', updates: [acknowledged, broadcast] },
  { arrival: 'a broadcast, then its acknowledgement', updates: [broadcast, acknowledged] },
  { arrival: "a broadcast, then another tab's word of it", updates: [broadcast, written] },
])('shows a sent message once after $arrival', ({ updates }) => {
  expect(after(written, ...updates)).toMatchObject({ unsent: [], messages: [{ id: 'a', text: 'Hello' }] });
});

test.for<Update>([
  { kind: 'created', message: message('b', { replyTo: 'a' }) },
  { kind: 'owner', owner: 'human' },
  { kind: 'down' },
])('clears the activity sign on $kind', (ending) => {
  expect(after({ kind: 'activity', activity: 'thinking' }, ending).activity).toBeNull();
});

test.for<Update>([
  { kind: 'created', message: message('b', { author: 'human' }) },
  { kind: 'owner', owner: 'bot' },
  { kind: 'owner', owner: 'queue' },
])("clears a person's typing sign on $kind", (ending) => {
  expect(after({ kind: 'activity', activity: 'typing' }, ending).activity).toBeNull();
});

test('announces a reply that came while offline, but no history and nothing twice', () => {
  expect(after(opened(['a'])).announced).toBeNull();
  expect(after(opened(['a']), opened(['a'])).announced).toBeNull();

  const caughtUp = after(opened(['a']), opened(['a', 'b']));

  expect(caughtUp.announced?.id).toBe('b');
  expect(reduce(caughtUp, opened(['a', 'b'])).announced).toBe(caughtUp.announced);
});

test('keeps a comment for as long as its rating stands', () => {
  const rated = standing({ isResolved: true, rating: 4 });
  const commented = after(opened(['a'], { stands: rated }), { kind: 'commented', comment: 'Quick' });

  expect(reduce(commented, opened(['a'], { stands: rated })).comment).toBe('Quick');
  expect(reduce(commented, opened(['a'], { stands: standing({ isResolved: true }) })).comment).toBeNull();
  expect(reduce(commented, { kind: 'standing', standing: standing() }).comment).toBeNull();
});

test('counts as unread what came since the customer last looked or wrote', () => {
  const created = (id: string, rest?: Partial<Message>): Update => ({
    kind: 'created',
    message: message(id, rest),
  });
  const twoReplies = [opened(['a']), created('b'), created('c')];

  expect(unreadCount(after(opened(['a'])))).toBe(0);
  expect(unreadCount(after(...twoReplies))).toBe(2);
  expect(unreadCount(after(...twoReplies, { kind: 'read', id: 'c' }, { kind: 'read', id: 'b' }))).toBe(0);
  expect(unreadCount(after(...twoReplies, created('d', { author: 'customer' }), created('e')))).toBe(1);
  expect(unreadCount(after({ kind: 'read', id: 'a' }, opened(['a', 'b'])))).toBe(1);
});
