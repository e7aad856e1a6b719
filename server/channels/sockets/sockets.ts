/** The socket server that the customers' and the staff's namespaces share. */
import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Server, type Socket } from 'socket.io';
import { causeOf } from '../../../fallbacks/cause.ts';
import { CHAT_NAMESPACE } from '../../protocol/chat.ts';
import { Refused } from '../../protocol/refusal.ts';
import { STAFF_NAMESPACE } from '../../protocol/staff-socket.ts';
import { countPackets, limitBatches, type Pace, PacedWebSocketServer } from './floods.ts';
import { boundedParser } from './packets.ts';

/** A larger packet closes the socket. This is far above the longest message, so a long one is refused with a reason. */
const MAX_PACKET_BYTES = 2_000_000;

const DRAIN_WAIT_MS = 1_000;

export function refusalOf(error: unknown, log: Logger): Refused {
  if (error instanceof Refused) return error;
  log.error({ cause: causeOf(error) }, 'cannot use the journal');
  return new Refused('unavailable', 'The conversation cannot be saved right now. Please try again.');
}

/** Handles one socket event. Its result is merged into the acknowledgement, beside `ok`. */
export type Command = (payload: unknown) => unknown;

const MALFORMED = ['invalid_payload', 'text_too_long'];

/**
 * Runs a socket's events as `commands`, and acknowledges each with its result or a refusal. A client can send any name
 * with any arguments, so every error is caught. `countMalformed` is called for each malformed packet, and may reject
 * with a refusal of its own.
 */
export function handleCommands(
  socket: Pick<Socket, 'onAny' | 'conn'>,
  commands: Record<string, Command>,
  { pace, log }: { pace: Pace; log: Logger },
  countMalformed = async () => {},
): void {
  async function run(name: string, payload: unknown): Promise<unknown> {
    try {
      if (payload instanceof Refused) throw payload;
      const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
      if (!command) throw new Refused('invalid_payload', 'There is no such event.');
      return await command(payload);
    } catch (error) {
      if (error instanceof Refused && MALFORMED.includes(error.data.error.code)) await countMalformed();
      throw error;
    }
  }

  socket.onAny(async (name, ...args) => {
    const ack = args.find((argument) => typeof argument === 'function');
    try {
      await pace(socket.conn);
      const result = await run(name, args[0]);
      ack?.({ ok: true, ...Object(result) });
    } catch (error) {
      const refusal = refusalOf(error, log).data;
      ack?.(refusal);
    }
  });
}

/** Attaches socket.io to an HTTP server. The returned `close` closes the HTTP server too. */
export function openSockets(http: HttpServer, { rateLimits }: { rateLimits: boolean }) {
  const io = new Server(http, {
    parser: boundedParser,
    wsEngine: PacedWebSocketServer,
    serveClient: false,
    maxHttpBufferSize: MAX_PACKET_BYTES,
    // Any page may read the answer, since each namespace is what refuses one, and it says why.
    cors: { origin: true },
  });
  io.engine.on('connection', (connection) => {
    limitBatches(connection);
    if (rateLimits) countPackets(connection);
  });
  io.use((_socket, next) =>
    next(new Refused('invalid_payload', `Connect to the ${CHAT_NAMESPACE} namespace.`)),
  );

  async function close(): Promise<void> {
    // socket.io's own close discards what is still unsent, such as the last replies.
    const connections = [...io.of(CHAT_NAMESPACE).sockets.values()].map(({ conn }) => conn);
    const drained = connections.map((connection) => once(connection, 'close'));
    for (const connection of connections) connection.close();
    await Promise.race([Promise.allSettled(drained), wait(DRAIN_WAIT_MS, undefined, { ref: false })]);

    const closed = io.close();
    http.closeAllConnections();
    await closed;
  }

  /** A namespace, cast to its own events, which the server's type cannot express. */
  const namespace = <Typed>(name: string) => io.of(name) as Typed;

  const counts = () => ({
    customers: io.of(CHAT_NAMESPACE).sockets.size,
    staff: io.of(STAFF_NAMESPACE).sockets.size,
  });

  return { namespace, counts, close };
}
