import type { Handshake, Refusal, RefusalCode, ServerEvents } from '../../../server/protocol/chat.ts';
import type { Credentials } from './credentials.ts';
import { openSocket, type Socket } from './socket.ts';
import { longPolling, type Transport, webSocket } from './transports.ts';

/** A socket whose conversation has opened, and the token that opens that conversation's files. */
export interface Session extends Socket {
  bearer: string;
}

interface LinkOptions {
  origin: string;
  locale(): string;
  credentials: Credentials;
  on: ServerEvents;
  /** Called when the connection drops. With a refusal, the link has stopped retrying. */
  onDown(refusal?: RefusalCode, cause?: string): void;
}

export type Link = ReturnType<typeof createLink>;

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
const TEMPORARY_REFUSALS: RefusalCode[] = ['unavailable', 'rate_limited'];

/** Keeps one connection alive. */
export function createLink({ origin, locale, credentials, on, onDown }: LinkOptions) {
  let socket: Socket | undefined;
  let session: Session | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let attempt: AbortController | undefined;
  let failures = 0;
  /** The transport that last worked. A blocked WebSocket may take its whole deadline to fail. */
  let preferred = webSocket;

  /** Replaces the current connection, if there is one. */
  async function connect(): Promise<void> {
    disconnect();
    attempt = new AbortController();
    const { signal } = attempt;

    const proof = await credentials.present(signal).catch((cause) => {
      if (!signal.aborted) console.error('Holdline: the identity callback failed; retrying.', cause);
    });
    if (signal.aborted) return;
    if (!proof) return retryLater();

    const auth = { ...proof, locale: locale(), timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    connectOver(auth, preferred, preferred === webSocket ? longPolling : webSocket);
  }

  function connectOver(auth: Handshake, transport: Transport, fallback?: Transport): void {
    const opening = openSocket({
      origin,
      transport,
      auth,
      on: {
        ...on,
        'conversation:opened'(opened) {
          const renewInMs = credentials.accepted(opened);
          if (renewInMs === 0) return void connect();
          if (renewInMs) timer = setTimeout(connect, renewInMs);

          failures = 0;
          preferred = transport;
          session = { ...opening, bearer: auth.identity ?? opened.resumeToken };
          on['conversation:opened'](opened);
        },
      },
      onClose(refusal) {
        if (socket !== opening) return;
        if (!refusal && !session && fallback) connectOver(auth, fallback);
        else if (!refusal || TEMPORARY_REFUSALS.includes(refusal.code)) retryLater();
        else giveUp(refusal);
      },
    });
    socket = opening;
  }

  function retryLater(): void {
    disconnect();
    // The jitter keeps every open widget from returning at once after a restart.
    const delayMs = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    timer = setTimeout(connect, delayMs);
  }

  function giveUp({ code, message }: Refusal['error']): void {
    console.error(`Holdline: ${message}`);
    disconnect(code, message);
  }

  function disconnect(refusal?: RefusalCode, cause?: string): void {
    const last = socket;
    socket = session = undefined;
    last?.close();
    attempt?.abort();
    clearTimeout(timer);
    onDown(refusal, cause);
  }

  return { session: () => session, connect, close: () => disconnect() };
}
