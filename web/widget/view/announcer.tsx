import { useState } from 'preact/hooks';
import type { Message } from '../../../server/protocol/chat.ts';
import { cardsAheadOf } from '../chat/actions.ts';
import { parseMarkdown, plainText } from '../markdown/blocks.ts';
import type { Words } from '../words/en.ts';
import { titleOf } from './action-card.tsx';
import { useChat } from './context.ts';
import { authorName } from './message.tsx';

function spoken(words: Words, message: Message): string {
  const { action, form, files = [] } = message;
  const text = [plainText(parseMarkdown(message.text)), ...files.map(({ name }) => name)].join(' ');
  if (!action) return `${authorName(words, message)}: ${text}${form ? ` ${words.formFollows}` : ''}`;

  // Full stops give the pauses that a screen reader does not make at the end of a line.
  const about = action.state === 'proposed' ? action.summary.replaceAll('\n', '. ') : titleOf(action);
  return `${authorName(words, message)}: ${about}. ${text}`;
}

/** Gives a screen reader each finished reply, once. */
export function Announcer() {
  const { state, words } = useChat();
  const { announced, messages } = state;
  const [beforeOpening] = useState(announced);
  const news =
    announced && announced !== beforeOpening ? [...cardsAheadOf(announced, messages), announced] : [];

  return (
    <div class="unseen" aria-live="polite">
      {news.map((message) => (
        <p key={message.id}>{spoken(words, message)}</p>
      ))}
    </div>
  );
}
