import type { Conversations } from '../../conversations/conversations.ts';
import type { EventOf } from '../../conversations/events.ts';
import type { Understanding } from '../../language/understanding.ts';
import type { ReadShop, Settings } from '../../settings/settings.ts';
import { linkOf, tokenOf } from './confirmation/links.ts';
import { replyLetter } from './reply-letter.ts';
import { replySubject, threadText } from './thread-letter.ts';

/** How far back a letter looks for the message that it answers. */
const MAX_EARLIER_MESSAGES = 20;

export interface WordingParts {
  conversations: Conversations;
  understanding: Understanding;
  email: NonNullable<Settings['email']>;
  shop: ReadShop;
  secret: string;
}

/** The subject and text of a letter, and its place in the customer's own thread if they have one. */
export function wordingOf(
  parts: WordingParts,
  to: string,
  replies: EventOf<'message'>[],
  conversationId: string,
) {
  const { conversations, understanding, email, shop, secret } = parts;
  const state = conversations.state(conversationId);
  const [voice, shopName] = [understanding.voiceOf(state), shop().name];
  const earlier = conversations.journal.events(conversationId, ['message'], {
    before: replies[0]?.id,
    limit: MAX_EARLIER_MESSAGES,
  });
  const answered = earlier.findLast(({ mail, sender }) => sender && mail?.email === to)?.mail;
  const answers = answered?.messageId ? [answered.messageId, ...answered.answers] : undefined;
  const isInThread = replies.some(
    ({ onlyFor, message }) => onlyFor !== undefined || (answered && message.action),
  );
  if (state.channel === 'widget' && !isInThread)
    return replyLetter({ to, replies, earlier, voice, email, shopName });

  const secrets: string[] = [];
  function linkTo(actionId: string): string | undefined {
    const token = tokenOf(actionId, secret);
    secrets.push(token);
    return email.publicUrl && linkOf(email.publicUrl, token);
  }
  const text = threadText({ messages: replies.map(({ message }) => message), voice, shopName, linkTo });
  const subject = answered?.subject ? replySubject(answered.subject) : state.subject;
  return { subject: subject || voice.say('emailSubject', { shop: shopName }), text, answers, secrets };
}
