import type { IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import type { Namespace } from 'socket.io';
import { SharedCapacity } from '../../../fallbacks/share.ts';
import type { Consent } from '../../changes/consent.ts';
import type { Guests } from '../../changes/guests/guests.ts';
import type { FileStore } from '../../conversations/attachments/file-store.ts';
import { BYTES_PER_WRITE, type Limit } from '../../conversations/limits.ts';
import { busy, TurnCapacity } from '../../conversations/turn-capacity.ts';
import { CUSTOMER } from '../../desk/typing.ts';
import type { ClientEvents, ServerEvents } from '../../protocol/chat.ts';
import { parsePayload, Refused } from '../../protocol/refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import { refuseUnlistedOrigin } from '../http/origins.ts';
import type { Pace } from '../sockets/floods.ts';
import { type Command, handleCommands, refusalOf } from '../sockets/sockets.ts';
import { Broadcaster, type BroadcasterParts } from './broadcaster.ts';
import { verifyIdentity } from './identity.ts';
import {
  codeSchema,
  contactSchema,
  decisionSchema,
  handshakeSchema,
  listSchema,
  ratingSchema,
  sendSchema,
  typingSchema,
} from './payloads.ts';
import type { SecretScreen } from './secret-screen.ts';
import { type ChatSocket, follow, hasExpired, openSession, type Session } from './session.ts';

interface GatewayParts extends BroadcasterParts {
  identitySecret: string;
  files: FileStore;
  consent: Consent;
  guests: Guests;
  secrets: SecretScreen;
  limit: Limit;
  pace: Pace;
  /** Throws if what the journal holds would end with the process. */
  checkFiles(): void;
  networkOf(request: IncomingMessage): string;
  settings: Pick<Settings, 'allowedOrigins' | 'capacity' | 'rateLimits'>;
  log: Logger;
}

type ChatNamespace = Namespace<ClientEvents, ServerEvents, Record<string, never>, Session>;

/** The customers' socket. */
export function attachGateway(chat: ChatNamespace, parts: GatewayParts): void {
  const {
    conversations,
    waitingRoom,
    typing,
    files,
    consent,
    guests,
    secrets,
    identitySecret,
    limit,
    networkOf,
    settings,
    log,
  } = parts;
  const broadcaster = new Broadcaster(parts);
  const capacity = new TurnCapacity(parts);
  const connections = new SharedCapacity(settings.capacity.connections, settings.rateLimits);

  async function admit(socket: ChatSocket): Promise<Session> {
    refuseUnlistedOrigin(socket.request, settings.allowedOrigins);
    const network = networkOf(socket.request);
    const release = takeConnection(socket, network);

    try {
      await parts.pace(socket.conn);
      await limit('connectionsPerNetwork', network);
      const { identity, resumeToken, locale, timeZone } = parsePayload(
        handshakeSchema,
        socket.handshake.auth,
      );
      const customer = identity == null ? undefined : await verifyIdentity(identity, identitySecret);
      const sender = { customer, network, locale, timeZone };
      const allowNew = () => limit('storedBytesPerNetwork', network, BYTES_PER_WRITE);
      return await openSession(conversations, sender, resumeToken ?? undefined, allowNew);
    } catch (error) {
      release();
      throw error;
    }
  }

  /** Taken before the handshake is read, so that those arriving together cannot all have the last place. */
  function takeConnection(socket: ChatSocket, network: string): () => void {
    if (!connections.hasRoomFor(network)) throw busy();
    const giveBack = connections.take(network);
    const release = () => {
      socket.conn.off('close', release);
      giveBack();
    };
    // A link that closes during the handshake brings no `disconnect`.
    socket.conn.once('close', release);
    socket.once('disconnect', release);
    return release;
  }

  /** An outage may outlast the sign-in, and whoever saw a card should still hear how it ended. */
  function followActions(session: Session): void {
    const { actions } = conversations.state(session.conversationId);
    for (const { id } of hasExpired(session) ? [] : actions) follow(session, id);
  }

  /** Whatever a customer adds to the log counts as a message, and so does a malformed packet. */
  async function limitMessages({ conversationId, sender }: Session): Promise<void> {
    await limit('messagesPerConversation', conversationId);
    await limit('messagesPerNetwork', sender.network);
  }

  function commandsOf(session: Session): Record<keyof ClientEvents, Command> {
    const { conversationId, sender } = session;

    async function limitWrites(text = ''): Promise<void> {
      await limitMessages(session);
      await limit('storedBytesPerNetwork', sender.network, BYTES_PER_WRITE + Buffer.byteLength(text));
    }

    function requireIdentity(): void {
      if (hasExpired(session)) throw new Refused('invalid_identity', 'The sign-in has expired.');
    }

    return {
      async 'message:send'(payload) {
        const { clientId, text, files: fileIds = [] } = parsePayload(sendSchema, payload);
        if (!conversations.received(conversationId, clientId)) {
          await capacity.enter(sender.network);
          await limitWrites(text);
          await files.fetch(fileIds);
          const attached = files.attachments(conversationId, fileIds);
          // Whoever holds an expired sign-in may not redirect the customer's replies.
          const receiver = hasExpired(session) ? conversations : waitingRoom;
          followActions(session);

          const store = (screened: string) => {
            const message = { clientId, text: screened, ...(attached.length > 0 && { files: attached }) };
            receiver.receive(conversationId, message, sender);
            return conversations.received(conversationId, clientId) ?? '';
          };
          // A repeat may have been stored during the waits above.
          if (!conversations.received(conversationId, clientId))
            secrets.screen(conversationId, { text, files: attached }, (masked) => {
              guests.screen(conversationId, masked, store);
              return conversations.received(conversationId, clientId);
            });
        }

        parts.checkFiles();
        const id = conversations.received(conversationId, clientId);
        if (!id)
          throw new Refused('unavailable', 'This conversation has been erased. Connect again for a new one.');
        follow(session, id);
        return { id };
      },

      async 'action:decide'(payload) {
        const { actionId, approve } = parsePayload(decisionSchema, payload);
        await limitWrites();
        followActions(session);
        consent.decide(conversationId, actionId, approve, sender);
      },

      async 'code:request'(payload) {
        const { email } = parsePayload(contactSchema, payload);
        await limitWrites();
        await guests.requestCode(conversationId, email, sender);
      },

      async 'code:submit'(payload) {
        const { code } = parsePayload(codeSchema, payload);
        await limitWrites();
        guests.submitCode(conversationId, code);
      },

      async 'messages:list'(payload) {
        const { before } = parsePayload(listSchema, payload);
        requireIdentity();
        await limit('pagesPerConversation', conversationId);
        return conversations.page(conversationId, before);
      },

      async 'typing:set'(payload) {
        const { isTyping } = parsePayload(typingSchema, payload);
        await limit('typingPerConversation', conversationId);
        typing.set(conversationId, CUSTOMER, isTyping);
      },

      // Any packet shows the link to be alive, which is all that this is for.
      'message:received': () => undefined,

      async 'email:leave'(payload) {
        const { email } = parsePayload(contactSchema, payload);
        requireIdentity();
        await limitWrites();
        waitingRoom.leaveEmail(conversationId, email);
      },

      async 'bot:resume'() {
        await limitWrites();
        waitingRoom.resumeBot(conversationId);
      },

      async 'rating:give'(payload) {
        const rating = parsePayload(ratingSchema, payload);
        await limitWrites(rating.comment);
        secrets.screen(conversationId, { text: rating.comment ?? '' }, (comment) => {
          waitingRoom.rate(conversationId, { score: rating.score, ...(comment && { comment }) });
          return undefined;
        });
      },
    };
  }

  chat.use((socket, next) => {
    admit(socket).then(
      (session) => {
        socket.data = session;
        next();
      },
      (error) => next(refusalOf(error, log)),
    );
  });

  chat.on('connection', (socket) => {
    handleCommands(socket, commandsOf(socket.data), parts, () => limitMessages(socket.data));
    try {
      followActions(socket.data);
      broadcaster.welcome(socket);
    } catch (error) {
      refusalOf(error, log);
      // Closing the transport, unlike a disconnect, makes the client try again.
      socket.conn.close();
    }
  });
}
