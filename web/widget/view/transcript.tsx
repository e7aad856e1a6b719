import { useState } from 'preact/hooks';
import type { Choice } from '../../../server/protocol/chat.ts';
import { useScrollAnchor } from '../../messaging/use-scroll-anchor.ts';
import { cardFor, withoutSuperseded } from '../chat/actions.ts';
import { CodeForm } from './code-form.tsx';
import { useChat } from './context.ts';
import { LineForm } from './line-form.tsx';
import { Greeting, StoredMessage, UnsentMessage } from './message.tsx';
import { Rating } from './rating.tsx';
import { ReplyForm } from './reply-form.tsx';
import { useInSight } from './use-in-sight.ts';

export function Transcript() {
  const { state, conversation, words } = useChat();
  const { messages, unsent, standing } = state;
  const list = useScrollAnchor(messages[0]?.id, unsent.at(-1)?.clientId);
  const shown = withoutSuperseded(messages);

  return (
    // A live log would read out earlier pages and the customer's own messages, so the panel announces replies instead.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div ref={list} class="transcript" role="log" aria-live="off" aria-label={words.transcript} tabIndex={0}>
      {state.hasMore ? <LoadEarlier /> : words.greeting && <Greeting text={words.greeting} />}

      {shown.map((message) => (
        <StoredMessage key={message.id} message={message} card={cardFor(message, shown)} />
      ))}
      {unsent.map((message) => (
        <UnsentMessage key={message.clientId} message={message} />
      ))}

      <ActivitySign />
      {unsent.length === 0 && <Choices />}

      {standing.code && <CodeForm {...standing.code} />}
      {standing.asksEmail && (
        <div class="prompt">
          <LineForm
            field="email"
            label={words.email}
            action={words.leaveEmail}
            malformed={words.badEmail}
            onSubmit={conversation.leaveEmail}
          />
        </div>
      )}
      {standing.isResolved && <Rating />}
    </div>
  );
}

/** Loads earlier messages on scrolling into view. It is a button so that a failed load can be tried again. */
function LoadEarlier() {
  const { state, conversation, words } = useChat();
  const [hasFailed, setFailed] = useState(false);
  const button = useInSight<HTMLButtonElement>(load, [state.messages[0]?.id, state.connection.kind]);

  async function load(): Promise<void> {
    setFailed(Boolean(await conversation.loadEarlier()));
  }

  return (
    <button ref={button} type="button" class="link earlier" onClick={load}>
      {hasFailed ? words.problems.unanswered : words.loadEarlier}
    </button>
  );
}

function ActivitySign() {
  const { state, words } = useChat();
  const { activity, standing } = state;
  if (!activity) return null;

  const byName = activity === 'typing' && standing.staffName && words.staffTyping(standing.staffName);
  // A newer service may do things that this widget has no words for.
  return <p class="activity">{byName || (words.activity[activity] ?? words.activity.thinking)}</p>;
}

/** The latest reply's form or quick replies, or before there is one, the suggested questions. */
function Choices() {
  const { state, conversation, words } = useChat();
  // News of an order comes unasked, and leaves the question above it open.
  const latest = state.messages.findLast(
    ({ author, action, orders, choices }) => choices || author !== 'system' || !(action || orders),
  );
  // A newer service may send a kind of form that this widget cannot draw.
  if (latest?.form && words.forms[latest.form.kind])
    return <ReplyForm key={latest.id} id={latest.id} sent={latest.form} />;

  const choices: Choice[] | undefined = latest
    ? latest.choices
    : words.suggestions.map((text) => ({ label: text, text }));
  if (!choices?.length) return null;

  return (
    <fieldset class="choices" aria-label={latest ? words.choices : words.suggested}>
      {choices.map(({ label, text }) => (
        <button key={text} type="button" onClick={() => conversation.send(text)}>
          {label}
        </button>
      ))}
    </fieldset>
  );
}
