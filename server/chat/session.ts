import type { Socket } from 'socket.io';
import type { Conversations } from '../conversations/conversations.ts';
import type { Sender } from '../conversations/events.ts';
import type { ClientEvents, ServerEvents } from '../protocol/chat.ts';
import { hashToken, isToken, newToken } from './tokens.ts';

/** Who is on a socket, settled at the handshake. */
export interface Session {
  conversationId: string;
  resumeToken: string;
  sender: Sender;
  /** The ids of the messages sent on this socket, and of the cards that it has seen open. */
  own?: Set<string | undefined>;
}

export type ChatSocket = Socket<ClientEvents, ServerEvents, Record<string, never>, Session>;

export async function openSession(
  conversations: Conversations,
  sender: Sender,
  token?: string,
): Promise<Session> {
  if (sender.customer) {
    const conversationId = await conversations.ofCustomer(sender.customer.id);
    // This token is stored nowhere: only the customer's identity opens their conversation.
    return { conversationId, resumeToken: newToken(), sender };
  }

  if (token && isToken(token)) {
    const claim = { tokenHash: hashToken(token) };
    const isCertain = await conversations.restore(claim);
    // With the archive down, a token that is unknown here may still be good, so the guest keeps it.
    const conversationId =
      conversations.journal.find(claim) ?? (isCertain ? undefined : conversations.create(claim));
    if (conversationId) return { conversationId, resumeToken: token, sender };
  }

  const resumeToken = newToken();
  return { conversationId: conversations.create({ tokenHash: hashToken(resumeToken) }), resumeToken, sender };
}

export function hasExpired({ sender: { customer } }: Session): boolean {
  return customer !== undefined && customer.expiresAtMs <= Date.now();
}

export function follow(session: Session, id: string | undefined): void {
  session.own = (session.own ?? new Set()).add(id);
}
