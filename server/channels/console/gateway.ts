import { isDeepStrictEqual } from 'node:util';
import type { Logger } from 'pino';
import type { Namespace } from 'socket.io';
import { z } from 'zod';
import { logFailure } from '../../../fallbacks/log-failure.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { isListed } from '../../conversations/lists.ts';
import type { Analyst } from '../../desk/analyst/analyst.ts';
import type { Inbox } from '../../desk/inbox.ts';
import type { Presence } from '../../desk/presence.ts';
import type { Accounts } from '../../desk/staff/accounts.ts';
import { personOf, type Roster } from '../../desk/staff/roster.ts';
import type { Typing } from '../../desk/typing.ts';
import type { Colleague } from '../../protocol/desk.ts';
import { parsePayload, Refused } from '../../protocol/refusal.ts';
import type { StaffClientEvents, StaffServerEvents } from '../../protocol/staff-socket.ts';
import type { Pace } from '../sockets/floods.ts';
import { handleCommands, refusalOf } from '../sockets/sockets.ts';
import { alertOf } from './alerts.ts';
import { type SignedIn, signedIn } from './cookie.ts';

/** How long inbox updates are held back, so that a burst goes out as one event. */
const LINGER_MS = 40;

/** The roster is polled because `holdline staff` edits accounts from another process. */
const CHECK_ROSTER_EVERY_MS = 250;

const typingSchema = z.object({ conversationId: z.string().max(100), isTyping: z.boolean() });

interface Parts {
  conversations: Conversations;
  accounts: Accounts;
  roster: Roster;
  inbox: Inbox;
  typing: Typing;
  customers: Presence;
  analyst: Analyst;
  pace: Pace;
  log: Logger;
}

type StaffNamespace = Namespace<StaffClientEvents, StaffServerEvents, Record<string, never>, SignedIn>;

/** Serves the console's socket: pushes changes to the inbox, the roster, typing and analyses. */
export function attachStaffGateway(namespace: StaffNamespace, parts: Parts) {
  const { conversations, accounts, roster, inbox, typing, customers, analyst, log } = parts;
  const changes = new Map<string, ConversationEvent[]>();
  let linger: NodeJS.Timeout | undefined;
  let shownRoster: Colleague[] = [];

  /** The sockets that are still signed in; the others are disconnected. Every emit must go through this. */
  function signedInSockets() {
    return [...namespace.sockets.values()].flatMap((socket) => {
      const me = accounts.signedIn(socket.data.token);
      if (!me) socket.disconnect();
      return me ? [{ socket, me }] : [];
    });
  }

  /** Wraps a timer or listener: skips it with no console connected, and logs an error that would end the process. */
  function guarded<Args extends unknown[]>(work: (...args: Args) => void) {
    return (...args: Args) => {
      if (namespace.sockets.size > 0) logFailure(log, 'cannot update the consoles', () => work(...args));
    };
  }

  const showChanges = guarded((batch: [string, ConversationEvent[]][]) => {
    for (const { socket, me } of signedInSockets()) {
      const changed = batch.map(([conversationId, events]) => {
        const conversation = inbox.entry(conversationId, me.id);
        return { conversation, alert: alertOf(conversations.journal, events, conversation, me) };
      });
      socket.emit('inbox:changed', { changed, counts: inbox.counts(me.id) });
    }
  });

  const noteChange = guarded((conversationId: string, events: ConversationEvent[] = []) => {
    if (!isListed(conversations.state(conversationId))) return;
    changes.set(conversationId, [...(changes.get(conversationId) ?? []), ...events]);

    linger ??= setTimeout(() => {
      linger = undefined;
      showChanges([...changes]);
      changes.clear();
    }, LINGER_MS);
  });

  const showRoster = guarded((isWanted: boolean = false) => {
    const sockets = signedInSockets();
    const staff = roster.all();
    if (!isWanted && isDeepStrictEqual(staff, shownRoster)) return;
    shownRoster = staff;
    for (const { socket } of sockets) socket.emit('roster:changed', { staff });
  });

  const showTyping = guarded((conversationId: string) => {
    const { customer, staff } = typing.in(conversationId);
    for (const { socket, me } of signedInSockets()) {
      const others = staff.filter(({ id }) => id !== me.id).map(({ name }) => name);
      socket.emit('typing:changed', { conversationId, customer, staff: others });
    }
  });

  const showAnalysis = guarded((id: string) => {
    for (const { socket, me } of signedInSockets())
      if (me.role === 'admin') socket.emit('analysis:changed', { id });
  });

  namespace.use((socket, next) => {
    try {
      socket.data = signedIn(socket.request, accounts);
    } catch (error) {
      return next(refusalOf(error, log));
    }
    next();
  });

  namespace.on('connection', (socket) => {
    const { account, token } = socket.data;
    const setTyping = (payload: unknown) => {
      if (!accounts.signedIn(token)) throw new Refused('unauthorized', 'The sign-in has ended.');
      const { conversationId, isTyping } = parsePayload(typingSchema, payload);
      typing.set(conversationId, personOf(account), isTyping);
    };

    handleCommands(socket, { 'typing:set': setTyping }, parts);
    roster.presence.enter(account.id);
    socket.on('disconnect', () => roster.presence.leave(account.id));
    showRoster(true);
  });

  inbox.on('read', noteChange);
  customers.on('came', noteChange).on('left', (conversationId) => noteChange(conversationId));
  typing.on('changed', (conversationId) => showTyping(conversationId));
  analyst.on('changed', showAnalysis);
  const check = setInterval(showRoster, CHECK_ROSTER_EVERY_MS);

  return {
    noteChange,

    stop(): void {
      clearInterval(check);
      clearTimeout(linger);
    },
  };
}
