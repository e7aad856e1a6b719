/**
 * The part of Socket.IO 5 that the chat uses: one namespace, JSON events and acknowledgements.
 * The official client would add 12 kB, mostly for reconnecting and buffering, which must not happen here:
 * a buffered event could go out on the next customer's connection.
 */
import {
  CHAT_NAMESPACE,
  type ClientEvents,
  type Handshake,
  type Refusal,
  type ServerEvents,
} from '../../../server/protocol/chat.ts';
import type { Transport } from './transports.ts';

type Command = keyof ClientEvents;
type PayloadOf<Name extends Command> = Parameters<ClientEvents[Name]>[0];
type AckOf<Name extends Command> = Parameters<NonNullable<Parameters<ClientEvents[Name]>[1]>>[0];

/** One connection. Once closed it stays closed, and delivers no more events. */
export interface Socket {
  emit<Name extends Command>(name: Name, payload?: PayloadOf<Name>): void;
  /** Sends an event and resolves to its ack, or to undefined if the socket closes. A late ack closes the socket. */
  request<Name extends Command>(name: Name, payload: PayloadOf<Name>): Promise<AckOf<Name> | undefined>;
  close(): void;
  closed: AbortSignal;
}

interface SocketOptions {
  origin: string;
  transport: Transport;
  auth: Handshake;
  on: ServerEvents;
  /** Called once, however the socket ends. */
  onClose(refusal?: Refusal['error']): void;
}

const OPEN = '0';
const CLOSE = '1';
const PING = '2';
const PONG = '3';
const CONNECT = '40';
const DISCONNECT = '41';
const EVENT = '42';
const ACK = '43';
const CONNECT_ERROR = '44';

/** A packet: its type, then optionally a namespace, an acknowledgement's number and JSON. */
const PACKET = /^(4?\d)(?:\/\w*,)?(\d*)(.*)$/s;

/** How long to wait for an answer. A dead connection can look open until its next heartbeat, which is far later. */
const ANSWER_DEADLINE_MS = 10_000;

export function openSocket({ origin, transport, auth, on, onClose }: SocketOptions): Socket {
  const lifetime = new AbortController();
  const awaited = new Map<number, (ack?: never) => void>();
  let lastAckId = 0;
  let heartbeatMs = ANSWER_DEADLINE_MS;
  let watchdog = setTimeout(close, ANSWER_DEADLINE_MS);

  const wire = transport({ origin, signal: lifetime.signal, onPacket });
  wire.ended.then(close, close);

  function send(type: string, data: unknown, ackId: number | '' = ''): void {
    if (!lifetime.signal.aborted) wire.send(`${type}${CHAT_NAMESPACE},${ackId}${JSON.stringify(data)}`);
  }

  function onPacket(packet: string): void {
    if (lifetime.signal.aborted) return;
    const [, type, ackId, json] = PACKET.exec(packet) ?? [];
    const data = json && JSON.parse(json);

    if (type === OPEN) {
      heartbeatMs = data.pingInterval + data.pingTimeout;
      send(CONNECT, auth);
    }
    if (type === PING) wire.send(PONG);
    if (type === CONNECT || type === PING) awaitHeartbeat();
    if (type === EVENT) on[data[0] as keyof ServerEvents]?.(data[1]);
    if (type === ACK) awaited.get(Number(ackId))?.(data[0] as never);
    if (type === CONNECT_ERROR) end(data.data?.error);
    if (type === CLOSE || type === DISCONNECT) end();
  }

  function awaitHeartbeat(): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(close, heartbeatMs);
  }

  function end(refusal?: Refusal['error']): void {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    clearTimeout(watchdog);
    for (const settle of awaited.values()) settle();
    onClose(refusal);
  }

  function close(): void {
    end();
  }

  return {
    emit: (name, payload) => send(EVENT, [name, payload]),
    request: (name, payload) =>
      new Promise((resolve) => {
        if (lifetime.signal.aborted) return resolve(undefined);

        const ackId = ++lastAckId;
        const deadline = setTimeout(close, ANSWER_DEADLINE_MS);
        awaited.set(ackId, (ack) => {
          clearTimeout(deadline);
          awaited.delete(ackId);
          resolve(ack);
        });
        send(EVENT, [name, payload], ackId);
      }),
    close,
    closed: lifetime.signal,
  };
}
