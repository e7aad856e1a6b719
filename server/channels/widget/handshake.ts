import type { IncomingMessage } from 'node:http';
import { SharedCapacity } from '../../../fallbacks/share.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import { BYTES_PER_WRITE, type Limit } from '../../conversations/limits.ts';
import type { Sender } from '../../conversations/sender.ts';
import { busy } from '../../conversations/turns/turn-capacity.ts';
import { parsePayload } from '../../protocol/refusal.ts';
import type { Settings } from '../../settings/settings.ts';
import { refuseUnlistedOrigin } from '../http/origins.ts';
import type { Pace } from '../sockets/floods.ts';
import { verifyIdentity } from './identity.ts';
import { handshakeSchema } from './payloads.ts';
import { type ChatSocket, openSession, type Session } from './session.ts';

export interface HandshakeParts {
  conversations: Conversations;
  identitySecret: string;
  limit: Limit;
  pace: Pace;
  networkOf(request: IncomingMessage): string;
  settings: Pick<Settings, 'allowedOrigins' | 'capacity' | 'rateLimits'>;
}

/** Gives the function that admits a socket: it settles who the sender is and which conversation is theirs, or rejects. */
export function handshake(parts: HandshakeParts) {
  const { conversations, identitySecret, limit, pace, networkOf, settings } = parts;
  const connections = new SharedCapacity(settings.capacity.connections, settings.rateLimits);

  /** Takes a connection slot. Call it before the handshake is read, so that sockets cannot all take the last one. */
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

  return async (socket: ChatSocket): Promise<Session> => {
    refuseUnlistedOrigin(socket.request, settings.allowedOrigins);
    const network = networkOf(socket.request);
    const release = takeConnection(socket, network);

    try {
      await pace(socket.conn);
      await limit('connectionsPerNetwork', network);
      const { identity, resumeToken, ...hints } = parsePayload(handshakeSchema, socket.handshake.auth);
      const sender: Sender =
        identity == null
          ? { trust: 'anonymous', network, ...hints }
          : { trust: 'token', customer: await verifyIdentity(identity, identitySecret), network, ...hints };
      const allowNew = () => limit('storedBytesPerNetwork', network, BYTES_PER_WRITE);
      return await openSession(conversations, sender, resumeToken ?? undefined, allowNew);
    } catch (error) {
      release();
      throw error;
    }
  };
}
