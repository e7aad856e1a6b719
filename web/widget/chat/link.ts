import { io, type Socket } from 'socket.io-client';
import {
  CHAT_NAMESPACE,
  type ClientEvents,
  type Handshake,
  type Refusal,
  type ServerEvents,
} from '../../../server/protocol/chat.ts';
import type { Credentials } from './credentials.ts';

export type ChatSocket = Socket<ServerEvents, ClientEvents>;

interface LinkOptions {
  origin: string;
  locale: string;
  credentials: Credentials;
  /** Each connection has its own socket, handed over before it connects. */
  onSocket(socket: ChatSocket): void;
  /** With a refusal, the link has stopped trying. */
  onDown(refusal?: string): void;
}

export interface Link {
  /** Replaces the current connection, if there is one. */
  connect(): void;
  close(): void;
}

const OPEN_DEADLINE_MS = 10_000;
const FAILURES_BEFORE_POLLING = 2;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;

/**
 * Keeps one connection alive. socket.io's own reconnection is off: it gives up after a refused handshake,
 * and it replays buffered events on the next connection, which may be another customer's.
 */
export function createLink({ origin, locale, credentials, onSocket, onDown }: LinkOptions): Link {
  let socket: ChatSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let attempt: AbortController | undefined;
  let failures = 0;

  async function connect(): Promise<void> {
    clearTimeout(timer);
    attempt?.abort();
    attempt = new AbortController();
    const { signal } = attempt;

    const proof = await credentials.present(signal).catch((cause) => {
      if (!signal.aborted) console.error('Holdline: the identity callback failed; retrying.', cause);
    });
    if (signal.aborted) return;

    if (proof) dial({ ...proof, locale, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
    else retryLater();
  }

  function dial(auth: Handshake): void {
    hangUp();
    socket = io(origin + CHAT_NAMESPACE, {
      auth,
      forceNew: true,
      reconnection: false,
      timeout: OPEN_DEADLINE_MS,
      // socket.io tries the next transport only on an error, and some proxies end a WebSocket without one.
      transports: failures < FAILURES_BEFORE_POLLING ? ['websocket', 'polling'] : ['polling', 'websocket'],
      tryAllTransports: true,
    });

    socket.on('conversation:opened', (opened) => {
      failures = 0;
      const renewInMs = credentials.accepted(opened);
      if (renewInMs) timer = setTimeout(connect, renewInMs);
    });
    socket.on('disconnect', retryLater);
    // socket.io reports nothing when a transport closes before it has opened.
    const { engine } = socket.io;
    engine.on('close', retryLater).once('open', () => engine.off('close', retryLater));
    socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => {
      const error = data?.error;
      if (!error || error.code === 'unavailable' || error.code === 'rate_limited') retryLater();
      else hangUp(error.message);
    });
    onSocket(socket);
  }

  function retryLater(): void {
    hangUp();
    // The jitter keeps every open widget from returning at once after a restart.
    const delayMs = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    timer = setTimeout(connect, delayMs);
  }

  function hangUp(refusal?: string): void {
    clearTimeout(timer);
    // First, because disconnecting fails every awaited acknowledgement, which would pass for a dead link.
    onDown(refusal);
    socket?.io.engine.off('close', retryLater);
    socket?.off().disconnect();
    socket = undefined;
  }

  return {
    connect,
    close() {
      attempt?.abort();
      hangUp();
    },
  };
}
