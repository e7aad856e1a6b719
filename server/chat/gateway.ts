import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Settings } from '../config/settings.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { TurnQueue } from '../conversations/turn-queue.ts';
import { CHAT_NAMESPACE, type ClientEvents, type ServerEvents } from '../protocol/chat.ts';
import { Audience } from './audience.ts';
import { verifyIdentity } from './identity.ts';
import { networkOf, noLimit, rateLimit } from './limits.ts';
import { isAllowedOrigin } from './origins.ts';
import { handshakeSchema, listSchema, parsePayload, sendSchema } from './payloads.ts';
import { Refused } from './refusal.ts';
import { type ChatSocket, hasExpired, openSession, type Session } from './session.ts';

/** Well above the longest message, so that one too long is refused with its reason. Past it, the socket closes. */
const MAX_PACKET_BYTES = 2_000_000;

const DRAIN_WAIT_MS = 1_000;

export interface GatewayParts {
  conversations: Conversations;
  turns: TurnQueue;
  identitySecret: string;
  settings: Pick<Settings, 'allowedOrigins' | 'trustedProxies' | 'rateLimits'>;
  log: Logger;
}

/** The customers' socket. Closing it closes the HTTP server too. */
export function attachGateway(http: HttpServer, parts: GatewayParts): { close(): Promise<void> } {
  const { conversations, turns, identitySecret, settings, log } = parts;
  const limit = settings.rateLimits ? rateLimit() : noLimit;
  const audience = new Audience(conversations, turns);

  const io = new Server<ClientEvents, ServerEvents, Record<string, never>, Session>(http, {
    serveClient: false,
    maxHttpBufferSize: MAX_PACKET_BYTES,
    // Any page may read the answer, since `admit` is what refuses one, and it says why.
    cors: { origin: true },
  });
  const chat = io.of(CHAT_NAMESPACE);

  async function admit({ request, handshake }: ChatSocket): Promise<Session> {
    if (!isAllowedOrigin(request, settings.allowedOrigins)) {
      throw new Refused(
        'origin_not_allowed',
        `${request.headers.origin} is not listed under allowedOrigins.`,
      );
    }
    const network = networkOf(request, settings.trustedProxies, identitySecret);
    await limit('connectionsPerNetwork', network);

    const { identity, resumeToken, locale, timeZone } = parsePayload(handshakeSchema, handshake.auth);
    const customer = identity == null ? undefined : await verifyIdentity(identity, identitySecret);
    return openSession(conversations, { customer, network, locale, timeZone }, resumeToken ?? undefined);
  }

  async function send(session: Session, payload: unknown) {
    const { conversationId, sender } = session;
    const message = parsePayload(sendSchema, payload);
    if (!conversations.received(conversationId, message.clientId)) {
      await limit('messagesPerConversation', conversationId);
      await limit('messagesPerNetwork', sender.network);
      conversations.receive(conversationId, message, sender);
    }

    const id = conversations.received(conversationId, message.clientId);
    session.sent = (session.sent ?? new Set()).add(id);
    return { id };
  }

  async function list(session: Session, payload: unknown) {
    const { before } = parsePayload(listSchema, payload);
    if (hasExpired(session)) throw new Refused('invalid_identity', 'The sign-in has expired.');
    await limit('pagesPerConversation', session.conversationId);
    return conversations.page(session.conversationId, before);
  }

  function refusalOf(error: unknown): Refused {
    if (error instanceof Refused) return error;
    log.error({ cause: causeOf(error) }, 'cannot use the journal');
    return new Refused('unavailable', 'The conversation cannot be saved right now. Please try again.');
  }

  const commands = new Map<unknown, (session: Session, payload: unknown) => Promise<object>>([
    ['message:send', send],
    ['messages:list', list],
  ]);

  /** A client can send any name with any arguments, and a handler that throws would end the process. */
  async function dispatch(session: Session, name: unknown, args: unknown[]): Promise<void> {
    const ack = args.find((argument) => typeof argument === 'function');
    try {
      const command = commands.get(name);
      if (!command) throw new Refused('invalid_payload', 'There is no such event.');
      const result = await command(session, args[0]);
      ack?.({ ok: true, ...result });
    } catch (error) {
      const refusal = refusalOf(error).data;
      ack?.(refusal);
    }
  }

  io.use((_socket, next) =>
    next(new Refused('invalid_payload', `Connect to the ${CHAT_NAMESPACE} namespace.`)),
  );

  chat.use((socket, next) => {
    admit(socket).then(
      (session) => {
        socket.data = session;
        next();
      },
      (error) => next(refusalOf(error)),
    );
  });

  chat.on('connection', (socket) => {
    const { conversationId, resumeToken } = socket.data;
    socket.onAny((name, ...args) => dispatch(socket.data, name, args));
    audience.join(socket);

    try {
      const owner = conversations.journal.state(conversationId)?.owner ?? 'bot';
      socket.emit('conversation:opened', {
        conversationId,
        resumeToken,
        owner,
        standing: { place: null, staffName: null, asksEmail: false, isResolved: false, rating: null },
        ...conversations.page(conversationId),
      });
    } catch (error) {
      refusalOf(error);
      // Closing the transport, unlike a disconnect, makes the client try again.
      socket.conn.close();
    }
  });

  async function close(): Promise<void> {
    // socket.io's own close discards what is still unsent, such as the last replies.
    const connections = [...chat.sockets.values()].map(({ conn }) => conn);
    const drained = connections.map((connection) => once(connection, 'close'));
    for (const connection of connections) connection.close();
    await Promise.race([Promise.allSettled(drained), wait(DRAIN_WAIT_MS, undefined, { ref: false })]);

    const closed = io.close();
    http.closeAllConnections();
    await closed;
  }

  return { close };
}
