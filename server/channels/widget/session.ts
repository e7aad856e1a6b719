import type { Socket } from 'socket.io';
import type { Conversations } from '../../conversations/conversations.ts';
import type { Sender } from '../../conversations/sender.ts';
import { hashToken, isToken, newToken } from '../../conversations/tokens.ts';
import type { ClientEvents, ServerEvents } from '../../protocol/chat.ts';
import { resumedBy } from './resume.ts';

/** Who is on a socket, settled at the handshake. */
export interface Session {
  conversationId: string;
  resumeToken: string;
  sender: Sender;
  /** The ids of the messages sent on this socket, and of the cards that it has seen open. */
  followed?: Set<string | undefined>;
}

export type ChatSocket = Socket<ClientEvents, ServerEvents, Record<string, never>, Session>;

/** Finds or creates the sender's conversation. `allowNew` rejects if a guest may not have a new one. */
export async function openSession(
  conversations: Conversations,
  sender: Sender,
  token: string | undefined,
  allowNew: () => Promise<void>,
): Promise<Session> {
  if (sender.trust === 'token') {
    const conversationId = await conversations.ofCustomer(sender.customer.id);
    // This token is stored nowhere: only the customer's identity opens their conversation.
    return { conversationId, resumeToken: newToken(), sender };
  }

  const { journal } = conversations;
  let resumeToken = newToken();
  if (token && isToken(token)) {
    const visitor = { tokenHash: hashToken(token) };
    const isCertain = await conversations.restore(visitor);
    const conversationId = resumedBy(journal, visitor.tokenHash);
    if (conversationId) return { conversationId, resumeToken: token, sender };
    // With the archive down, a token that is unknown here may still be good, so the guest keeps it.
    if (!isCertain && !journal.summaries.find(visitor)) resumeToken = token;
  }

  await allowNew();
  const visitor = { tokenHash: hashToken(resumeToken) };
  // Another tab may have opened it meanwhile.
  return {
    conversationId: journal.summaries.find(visitor) ?? conversations.create('widget', visitor),
    resumeToken,
    sender,
  };
}

/** Lets the socket get the replies to a message or a card even after its sign-in has expired. */
export function follow(session: Session, id: string | undefined): void {
  session.followed = (session.followed ?? new Set()).add(id);
}
