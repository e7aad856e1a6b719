import type { ChatHost } from '../bridge.ts';
import { customerCredentials, guestCredentials } from './credentials.ts';
import { type ChatSocket, createLink } from './link.ts';
import { type Change, type Delivery, INITIAL_STATE, reduce, type State, type Unsent } from './state.ts';

/** What the customer can do. None of these throws. */
export interface Conversation {
  setDraft(text: string): void;
  send(text: string): void;
  /** Safe to call twice: the server knows a repeat by its `clientId`. */
  resend(message: Unsent): void;
  /** Resolves to whether the page arrived. */
  loadEarlier(): Promise<boolean>;
  reconnect(): void;
  close(): void;
}

const ACK_DEADLINE_MS = 10_000;

/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
const newClientId = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function openConversation(
  { origin, identity, memory, locale }: ChatHost & { locale: string },
  onChange: (state: State) => void,
): Conversation {
  let state = INITIAL_STATE;
  let openSocket: ChatSocket | undefined;

  function apply(change: Change): void {
    state = reduce(state, change);
    onChange(state);
  }

  function listen(socket: ChatSocket): void {
    socket.on('conversation:opened', (opened) => {
      openSocket = socket;
      apply({ kind: 'opened', opened });
      for (const message of state.unsent) if (message.delivery.kind !== 'refused') deliver(message);
    });
    socket.on('message:created', (message) => apply({ kind: 'created', message }));
    socket.on('reply:streamed', (piece) => apply({ kind: 'streamed', ...piece }));
    socket.on('reply:withdrawn', ({ replyTo }) => apply({ kind: 'withdrawn', replyTo }));
    socket.on('activity:changed', ({ activity }) => apply({ kind: 'activity', activity }));
    socket.on('owner:changed', ({ owner }) => apply({ kind: 'owner', owner }));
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
    send(text) {
      const message: Unsent = { clientId: newClientId(), text, delivery: { kind: 'sending' } };
      memory.set('underWay', 'yes');
      apply({ kind: 'written', message });
      deliver(message);
    },
    resend: deliver,
    loadEarlier,
    reconnect: link.connect,
    close: link.close,
  };
}
