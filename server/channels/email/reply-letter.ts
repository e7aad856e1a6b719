import type { EventOf } from '../../conversations/events.ts';
import type { Voice } from '../../language/packs/voice.ts';
import type { Settings } from '../../settings/settings.ts';
import { signOffOf } from './sign-off.ts';

const MAX_QUOTED_LENGTH = 500;

interface Parts {
  to: string;
  replies: EventOf<'message'>[];
  /** The messages before the replies, oldest first. */
  earlier: EventOf<'message'>[];
  voice: Voice;
  email: NonNullable<Settings['email']>;
  shopName: string | undefined;
}

/** Words the email that carries replies to a customer who has left, with their last question quoted. */
export function replyLetter(parts: Parts): { subject: string; text: string } {
  const { to, replies, earlier, voice, email, shopName } = parts;
  const messages = replies.map(({ message }) => message);
  const signed = messages.flatMap(({ text, name, action }, index) => [
    text,
    action?.summary,
    name !== messages[index + 1]?.name && signOffOf({ text, name }),
  ]);

  const question = earlier.findLast(
    ({ message, sender, onlyFor = to }) =>
      sender && onlyFor === to && message.text.trim().toLowerCase() !== to,
  );
  const quoted = question?.message.text.slice(0, MAX_QUOTED_LENGTH).toWellFormed().trim();
  const isReply = messages.some(({ author }) => author === 'human');
  const quote = isReply && quoted && [voice.say('emailQuote'), ...quoted.split(/\r\n?|\n/)].join('\n> ');
  const footer = [voice.say('emailFooter'), email.chatUrl].filter(Boolean).join('\n');

  return {
    subject: voice.say('emailSubject', { shop: shopName }),
    text: [...signed, quote, footer].filter(Boolean).join('\n\n'),
  };
}
