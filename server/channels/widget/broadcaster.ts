import { isDeepStrictEqual } from 'node:util';
import { isShownInWidget } from '../../conversations/audience.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { vouchedFor } from '../../conversations/guest-state.ts';
import { messageOf } from '../../conversations/message.ts';
import { hasExpired } from '../../conversations/sender.ts';
import type { TurnQueue } from '../../conversations/turns/turn-queue.ts';
import type { Presence } from '../../desk/presence.ts';
import type { LiveChats } from '../../desk/queue/live-chats.ts';
import type { WaitingRoom } from '../../desk/queue/waiting-room.ts';
import { CUSTOMER, type Typing } from '../../desk/typing.ts';
import type { Activity, Page, Standing } from '../../protocol/chat.ts';
import type { ChatSocket, Session } from './session.ts';

const LINK_LOST = ['ping timeout', 'transport close', 'transport error'];

interface Parts {
  conversations: Conversations;
  turns: TurnQueue;
  waitingRoom: WaitingRoom;
  typing: Typing;
  customers: Presence;
  liveChats: LiveChats;
}

/** One conversation's sockets, and what they were last told. */
interface Room {
  sockets: Set<ChatSocket>;
  standing: Standing;
  seesTyping: boolean;
}

/** Decides which of a conversation's events reach which of the customer's sockets. Notes and traces reach none. */
export class Broadcaster {
  readonly #parts: Parts;
  readonly #rooms = new Map<string, Room>();
  /** What the bot is doing, in each conversation that has a turn under way. */
  readonly #activities = new Map<string, Activity>();
  #placing: NodeJS.Immediate | undefined;

  constructor(parts: Parts) {
    const { turns, typing, liveChats } = parts;
    this.#parts = parts;

    turns.on('activity', (conversationId, activity) => {
      if (activity) this.#activities.set(conversationId, activity);
      else this.#activities.delete(conversationId);
      for (const socket of this.#all(conversationId)) socket.emit('activity:changed', { activity });
    });
    liveChats.on('changed', () => {
      this.#placing ??= setImmediate(() => this.#showPlaces());
    });
    typing.on('changed', (conversationId, typist) => typist !== CUSTOMER && this.#showTyping(conversationId));
  }

  /** Sends events that are on disk to the customer's sockets. This is how a reply reaches the widget. */
  deliver(conversationId: string, events: ConversationEvent[]): void {
    for (const event of events) this.#announce(conversationId, event);
    this.#showStanding(conversationId);
    if (events.some(({ type }) => type === 'owner')) this.#showTyping(conversationId);
  }

  #announce(conversationId: string, event: ConversationEvent): void {
    if (event.type === 'owner') {
      // Not the event's own, which may be an earlier move that another node has only now passed on.
      for (const socket of this.#all(conversationId))
        socket.emit('owner:changed', { owner: this.#parts.conversations.state(conversationId).owner });
    }
    if (event.type === 'message') {
      const { author, replyTo = '', action } = event.message;
      const sockets =
        author === 'human' || event.isNotice
          ? this.#all(conversationId)
          : this.#allowedSockets(conversationId, action?.id ?? replyTo);
      for (const socket of sockets)
        if (event.onlyFor === undefined || isShownInWidget(event, this.#provedBy(socket.data)))
          socket.emit('message:created', messageOf(event));
    }
  }

  /** The sockets that may see a reply to this message or card. One whose sign-in has expired sees only those it follows. */
  #allowedSockets(conversationId: string, subjectId: string): ChatSocket[] {
    return this.#all(conversationId).filter(
      ({ data }) => !hasExpired(data.sender) || data.followed?.has(subjectId),
    );
  }

  /** The address that a socket's sign-in or an emailed code has proved. */
  #provedBy({ conversationId, sender }: Session): string | undefined {
    return vouchedFor({ ...this.#parts.conversations.state(conversationId), sender })?.email;
  }

  /** A page of the messages that a socket may see. */
  page(session: Session, before?: string): Page {
    return this.#parts.conversations.page(session.conversationId, before, this.#provedBy(session));
  }

  /** Closes the transports, which, unlike a disconnect, makes each client connect again. */
  reconnect(conversationId: string): void {
    for (const socket of this.#all(conversationId)) socket.conn.close();
  }

  /** Sends a new socket the conversation so far, and subscribes it to what follows. */
  welcome(socket: ChatSocket): void {
    const { conversations, waitingRoom, customers } = this.#parts;
    const { conversationId, resumeToken } = socket.data;
    const { owner } = conversations.state(conversationId);
    const standing = waitingRoom.standing(conversationId);
    socket.emit('conversation:opened', {
      conversationId,
      resumeToken,
      owner,
      standing,
      ...this.page(socket.data),
    });

    const activity = this.#activities.get(conversationId);
    if (activity) socket.emit('activity:changed', { activity });

    const room = this.#rooms.get(conversationId) ?? { sockets: new Set(), standing, seesTyping: false };
    this.#rooms.set(conversationId, room);
    room.sockets.add(socket);
    customers.enter(conversationId);

    // Heartbeats count too. What was sent after the last packet may have gone into a dead link.
    let lastPacketAtMs = conversations.journal.clock.now();
    socket.conn.on('packet', () => {
      lastPacketAtMs = conversations.journal.clock.now();
    });

    socket.on('disconnect', (reason) => {
      room.sockets.delete(socket);
      if (room.sockets.size === 0) this.#rooms.delete(conversationId);
      customers.leave(conversationId, LINK_LOST.includes(reason) ? lastPacketAtMs : undefined);
    });
  }

  #showStanding(conversationId: string, known?: Standing): void {
    const room = this.#rooms.get(conversationId);
    if (!room) return;

    const standing = known ?? this.#parts.waitingRoom.standing(conversationId);
    if (isDeepStrictEqual(standing, room.standing)) return;
    room.standing = standing;
    for (const socket of room.sockets) socket.emit('standing:changed', standing);
  }

  /** Sends waiting customers their places. It reads the whole live queue, so the moves of one tick share a call. */
  #showPlaces(): void {
    this.#placing = undefined;
    if (![...this.#rooms.values()].some(({ standing }) => standing.place !== null)) return;

    for (const [index, conversationId] of this.#parts.liveChats.queue().entries()) {
      const room = this.#rooms.get(conversationId);
      if (room) this.#showStanding(conversationId, { ...room.standing, place: index + 1 });
    }
  }

  /** Shows whether staff are typing, except while the bot has the conversation, whose activity it would replace. */
  #showTyping(conversationId: string): void {
    const { conversations, typing } = this.#parts;
    const room = this.#rooms.get(conversationId);
    if (!room) return;

    const isTyping =
      typing.in(conversationId).staff.length > 0 && conversations.state(conversationId).owner !== 'bot';
    if (room.seesTyping === isTyping) return;

    room.seesTyping = isTyping;
    for (const socket of room.sockets)
      socket.emit('activity:changed', { activity: isTyping ? 'typing' : null });
  }

  #all(conversationId: string): ChatSocket[] {
    return [...(this.#rooms.get(conversationId)?.sockets ?? [])];
  }
}
