import { useState } from 'preact/hooks';
import type { Conversation } from '../chat/conversation.ts';
import type { State } from '../chat/state.ts';
import { words } from '../words.ts';
import type { Format } from './format.ts';
import { LineForm } from './line-form.tsx';
import { BotText, StoredMessage, UnsentMessage } from './message.tsx';
import { Rating } from './rating.tsx';
import { useScrollAnchor } from './use-scroll-anchor.ts';

interface TranscriptProps {
  state: State;
  conversation: Conversation;
  format: Format;
}

export function Transcript({ state, conversation, format }: TranscriptProps) {
  const { messages, unsent, streamed, activity, standing } = state;
  const list = useScrollAnchor(messages[0]?.id, unsent.at(-1)?.clientId);
  const choices = unsent.length === 0 ? messages.at(-1)?.choices : undefined;

  return (
    // A live log would read out every streamed piece, so the panel announces finished replies instead.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div ref={list} class="transcript" role="log" aria-live="off" aria-label={words.transcript} tabIndex={0}>
      {state.hasMore ? <LoadEarlier load={conversation.loadEarlier} /> : <BotText text={words.greeting} />}

      {messages.map((message) => (
        <StoredMessage key={message.id} message={message} format={format} />
      ))}
      {streamed && <BotText text={streamed.text} />}
      {unsent.map((message) => (
        <UnsentMessage key={message.clientId} message={message} onRetry={conversation.resend} />
      ))}

      {activity && !streamed && (
        <p class="activity">
          {activity === 'typing' && standing.staffName
            ? words.staffTyping(standing.staffName)
            : words.activity[activity]}
        </p>
      )}

      {choices && (
        <fieldset class="choices" aria-label={words.choices}>
          {choices.map((choice) => (
            <button key={choice.text} type="button" onClick={() => conversation.send(choice.text)}>
              {choice.label}
            </button>
          ))}
        </fieldset>
      )}

      {standing.asksEmail && (
        <div class="prompt">
          <LineForm
            kind="email"
            label={words.email}
            action={words.leaveEmail}
            onSubmit={conversation.leaveEmail}
          />
        </div>
      )}
      {standing.isResolved && (
        <Rating given={standing.rating} hasComment={state.comment !== null} onRate={conversation.rate} />
      )}
    </div>
  );
}

function LoadEarlier({ load }: { load(): Promise<boolean> }) {
  const [failed, setFailed] = useState(false);

  return (
    <button type="button" class="link earlier" onClick={async () => setFailed(!(await load()))}>
      {failed ? words.loadEarlierFailed : words.loadEarlier}
    </button>
  );
}
