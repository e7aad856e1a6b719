/** Keeps one connection from taking more than its share of the event loop, on either transport, admitted or not. */
import type { Socket } from 'socket.io';
import { type ServerOptions, WebSocketServer } from 'ws';
import { Pacer, SLICE_MS } from '../../../fallbacks/pacer.ts';

/** A connection's packet limit: five times what the limits on messages, pages and typing allow together. */
const PACKETS_PER_MINUTE = 2_000;

/** A long packet counts as one more packet for every this many characters. */
const PACKET_UNIT_LENGTH = 100_000;

/** What separates the packets of one long-polling request. */
const SEPARATOR = '\x1e';

/** Reads one message per connection in each pass of the event loop. The rest wait in the sender's own buffer. */
export class PacedWebSocketServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, allowSynchronousEvents: false });
  }
}

/** Resolves when a connection's next packet may be handled. */
export type Pace = (connection: object) => Promise<void>;

/** Builds a `Pace` under which connections take turns, a packet each, so that none waits behind another's backlog. */
export function roundRobin(): Pace {
  const pacer = new Pacer(SLICE_MS);
  const latest = new WeakMap<object, Promise<void>>();

  return (connection) => {
    const turn = Promise.resolve(latest.get(connection)).then(() => pacer.next());
    latest.set(connection, turn);
    return turn;
  };
}

/** Closes a connection that sends more than a minute's allowance of packets of any kind, heartbeats included. */
export function countPackets(connection: Socket['conn']): void {
  let count = 0;
  let sinceMs = performance.now();

  connection.on('packet', ({ data }) => {
    if (performance.now() - sinceMs > 60_000) [count, sinceMs] = [0, performance.now()];
    count += 1 + Math.floor((data?.length ?? 0) / PACKET_UNIT_LENGTH);
    if (count > PACKETS_PER_MINUTE) connection.close(true);
  });
}

/** Closes a connection whose long-polling request holds more than a minute's packets, before they are decoded. */
export function limitBatches(connection: Socket['conn']): void {
  if (connection.transport.name !== 'polling') return;

  // engine.io has no hook between reading a request's body and decoding all of it.
  const transport = connection.transport as unknown as { onData(body: string): void };
  const decode = transport.onData.bind(transport);
  transport.onData = (body) => {
    if (body.split(SEPARATOR, PACKETS_PER_MINUTE + 1).length > PACKETS_PER_MINUTE) connection.close(true);
    else decode(body);
  };
}
