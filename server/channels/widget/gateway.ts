import type { Logger } from 'pino';
import type { Namespace } from 'socket.io';
import type { Consent } from '../../changes/consent.ts';
import type { Guests } from '../../changes/guests/guests.ts';
import type { Intake } from '../../conversations/intake.ts';
import { limitMessages, limitWrite } from '../../conversations/limits.ts';
import { hasExpired } from '../../conversations/sender.ts';
import type { ContactAddress } from '../../desk/contact/contact-address.ts';
import type { WaitingRoom } from '../../desk/queue/waiting-room.ts';
import { CUSTOMER, type Typing } from '../../desk/typing.ts';
import type { SecretScreen } from '../../language/secret-screen.ts';
import type { ClientEvents, ServerEvents } from '../../protocol/chat.ts';
import { parsePayload, Refused } from '../../protocol/refusal.ts';
import { unlistedOriginLog } from '../http/origins.ts';
import { type Command, handleCommands, refusalOf } from '../sockets/sockets.ts';
import type { Broadcaster } from './broadcaster.ts';
import { type HandshakeParts, handshake } from './handshake.ts';
import {
  codeSchema,
  contactSchema,
  decisionSchema,
  listSchema,
  ratingSchema,
  sendSchema,
  typingSchema,
} from './payloads.ts';
import { follow, type Session } from './session.ts';

interface Parts extends HandshakeParts {
  intake: Intake;
  broadcaster: Broadcaster;
  consent: Consent;
  guests: Guests;
  secrets: SecretScreen;
  contactAddress: ContactAddress;
  waitingRoom: WaitingRoom;
  typing: Typing;
  log: Logger;
}

type ChatNamespace = Namespace<ClientEvents, ServerEvents, Record<string, never>, Session>;

/** The widget's socket: who may connect, and what each of its commands does. */
export function attachGateway(chat: ChatNamespace, parts: Parts): void {
  const { conversations, intake, consent, guests, secrets, waitingRoom, limit, log } = parts;
  const admit = handshake(parts);
  const logUnlistedOrigin = unlistedOriginLog(log);

  chat.use((socket, next) => {
    admit(socket).then(
      (session) => {
        socket.data = session;
        next();
      },
      (error) => {
        const refusal = refusalOf(error, log);
        logUnlistedOrigin(refusal);
        next(refusal);
      },
    );
  });

  chat.on('connection', (socket) => {
    handleCommands(socket, commandsOf(socket.data), parts, () => limitMessages(limit, socket.data));
    try {
      followActions(socket.data);
      parts.broadcaster.welcome(socket);
    } catch (error) {
      refusalOf(error, log);
      // Closing the transport, unlike a disconnect, makes the client try again.
      socket.conn.close();
    }
  });

  function commandsOf(session: Session): Record<keyof ClientEvents, Command> {
    const { conversationId, sender } = session;

    function requireIdentity(): void {
      if (hasExpired(sender)) throw new Refused('invalid_identity', 'The sign-in has expired.');
    }

    return {
      async 'message:send'(payload) {
        const { clientId: outsideId, text, files: fileIds } = parsePayload(sendSchema, payload);
        const incoming = { conversationId, outsideId, text, fileIds, sender };
        // The message goes on in `server/conversations/intake.ts`, and this result is its acknowledgement.
        const id = await intake.receive({ channel: 'widget', ...incoming });
        follow(session, id);
        followActions(session);
        return { id };
      },

      async 'action:decide'(payload) {
        const { actionId, approve } = parsePayload(decisionSchema, payload);
        await limitWrite(limit, session);
        followActions(session);
        consent.decide(conversationId, actionId, approve, sender);
      },

      async 'code:request'(payload) {
        const { email } = parsePayload(contactSchema, payload);
        await limitWrite(limit, session);
        await guests.requestCode(conversationId, email, sender);
      },

      async 'code:submit'(payload) {
        const { code } = parsePayload(codeSchema, payload);
        await limitWrite(limit, session);
        guests.submitCode(conversationId, code);
      },

      async 'messages:list'(payload) {
        const { before } = parsePayload(listSchema, payload);
        requireIdentity();
        await limit('pagesPerConversation', conversationId);
        return parts.broadcaster.page(session, before);
      },

      async 'typing:set'(payload) {
        const { isTyping } = parsePayload(typingSchema, payload);
        await limit('typingPerConversation', conversationId);
        parts.typing.set(conversationId, CUSTOMER, isTyping);
      },

      // Any packet shows the link to be alive, which is all that this is for.
      'message:received': () => undefined,

      async 'email:leave'(payload) {
        const { email } = parsePayload(contactSchema, payload);
        requireIdentity();
        await limitWrite(limit, session);
        parts.contactAddress.leave(conversationId, email);
      },

      async 'bot:resume'() {
        await limitWrite(limit, session);
        waitingRoom.resumeBot(conversationId);
      },

      async 'rating:give'(payload) {
        const { score, comment } = parsePayload(ratingSchema, payload);
        await limitWrite(limit, session, comment);
        const masked = secrets.mask(conversationId, conversations.state(conversationId), comment ?? '');
        waitingRoom.rate(conversationId, { score, comment: masked.text || undefined });
        conversations.append(conversationId, (state) => masked.step({}, state));
      },
    };
  }

  /** Follows the open actions, so that whoever saw a card learns its outcome even if an outage outlasts the sign-in. */
  function followActions(session: Session): void {
    const { actions } = conversations.state(session.conversationId);
    for (const { id } of hasExpired(session.sender) ? [] : actions) follow(session, id);
  }
}
