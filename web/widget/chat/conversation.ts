import type { Ack } from '../../../server/protocol/chat.ts';
import type { ChatHost } from '../bridge.ts';
import { customerCredentials, guestCredentials } from './credentials.ts';
import { type ChatSocket, createLink } from './link.ts';
import { type Change, type Delivery, INITIAL_STATE, reduce, type State, type Unsent } from './state.ts';
import { throttleTyping } from './typing.ts';

/** Unlike a message, a request is not kept for the next connection, by when its moment may have passed. */
export type Failure = Exclude<Delivery, { kind: 'sending' }>;

/** What the customer can do. None of these throws. */
export interface Conversation {
  setDraft(text: string): void;
  /** As `setDraft`, by the customer's own hand, so staff are shown that they are typing. */
  type(text: string): void;
  send(text: string): void;
  /** Safe to call twice: the server knows a repeat by its `clientId`. */
  resend(message: Unsent): void;
  /** Resolves to whether the page arrived. */
  loadEarlier(): Promise<boolean>;
  resumeBot(): Promise<Failure | undefined>;
  leaveEmail(email: string): Promise<Failure | undefined>;
  /** A new score keeps the comment that went with the last one. */
  rate(score: number, comment?: string): Promise<Failure | undefined>;
  reconnect(): void;
  close(): void;
}

type TimedSocket = ReturnType<ChatSocket['timeout']>;

const ACK_DEADLINE_MS = 10_000;

/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
const newClientId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function openConversation(
  { origin, identity, memory, locale }: ChatHost & { locale: string },
  onChange: (state: State) => void,
): Conversation {
  let state = INITIAL_STATE;
  let openSocket: ChatSocket | undefined;
  let setTyping: ((isTyping: boolean) => void) | undefined;

  function apply(change: Change): void {
    state = reduce(state, change);
    onChange(state);
  }

  function listen(socket: ChatSocket): void {
    socket.on('conversation:opened', (opened) => {
      openSocket = socket;
      setTyping = throttleTyping((isTyping) => socket.emit('typing:set', { isTyping }));
      apply({ kind: 'opened', opened });
      for (const message of state.unsent) if (message.delivery.kind !== 'refused') deliver(message);
    });
    socket.on('message:created', (message) => apply({ kind: 'created', message }));
    socket.on('reply:streamed', (piece) => apply({ kind: 'streamed', ...piece }));
    socket.on('reply:withdrawn', ({ replyTo }) => apply({ kind: 'withdrawn', replyTo }));
    socket.on('activity:changed', ({ activity }) => apply({ kind: 'activity', activity }));
    socket.on('owner:changed', ({ owner }) => apply({ kind: 'owner', owner }));
    socket.on('standing:changed', (standing) => apply({ kind: 'standing', standing }));
  }

  function deliver({ clientId, text }: Unsent): void {
    const mark = (delivery: Delivery) => apply({ kind: 'delivery', clientId, delivery });
    const socket = openSocket;

    mark({ kind: 'sending' });
    socket?.timeout(ACK_DEADLINE_MS).emit('message:send', { clientId, text }, (silence, ack) => {
      if (socket !== openSocket) return;

      if (silence) {
        mark({ kind: 'unanswered' });
        // A dead link can look open until its next heartbeat, far longer than a customer will wait.
        link.connect();
      } else if (ack.ok) apply({ kind: 'acknowledged', clientId, id: ack.id, at: new Date().toISOString() });
      else mark({ kind: 'refused', reason: ack.error.message });
    });
  }

  async function loadEarlier(): Promise<boolean> {
    const socket = openSocket;
    const before = state.messages[0]?.id;
    if (!socket || !before) return false;

    const request = socket.timeout(ACK_DEADLINE_MS).emitWithAck('messages:list', { before });
    const page = await request.catch(() => undefined);
    if (!page?.ok || socket !== openSocket) return false;

    apply({ kind: 'listed', page });
    return true;
  }

  async function request(emit: (socket: TimedSocket) => Promise<Ack<object>>): Promise<Failure | undefined> {
    const socket = openSocket;
    if (!socket) return { kind: 'unanswered' };

    const ack = await emit(socket.timeout(ACK_DEADLINE_MS)).catch(() => undefined);
    if (socket !== openSocket) return { kind: 'unanswered' };
    if (ack) return ack.ok ? undefined : { kind: 'refused', reason: ack.error.message };

    link.connect();
    return { kind: 'unanswered' };
  }

  async function rate(score: number, comment = state.comment ?? undefined): Promise<Failure | undefined> {
    const failure = await request((socket) => socket.emitWithAck('rating:give', { score, comment }));
    if (!failure && comment) apply({ kind: 'commented', comment });
    return failure;
  }

  function forgetCustomer(): void {
    openSocket?.off();
    openSocket = undefined;
    apply({ kind: 'customer_switched' });
  }

  const link = createLink({
    origin,
    locale,
    credentials: identity ? customerCredentials(identity, forgetCustomer) : guestCredentials(memory),
    onSocket: listen,
    onDown(refusal) {
      openSocket = undefined;
      apply({ kind: 'down', refusal });
    },
  });
  link.connect();

  return {
    setDraft: (text) => apply({ kind: 'drafted', text }),
    type(text) {
      apply({ kind: 'drafted', text });
      if (openSocket && state.owner !== 'bot') setTyping?.(text.trim() !== '');
    },
    send(text) {
      const message: Unsent = { clientId: newClientId(), text, delivery: { kind: 'sending' } };
      memory.set('underWay', 'yes');
      apply({ kind: 'written', message });
      deliver(message);
    },
    resend: deliver,
    loadEarlier,
    resumeBot: () => request((socket) => socket.emitWithAck('bot:resume', {})),
    leaveEmail: (email) => request((socket) => socket.emitWithAck('email:leave', { email })),
    rate,
    reconnect: link.connect,
    close: link.close,
  };
}
