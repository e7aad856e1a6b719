import { useRef, useState } from 'preact/hooks';
import type { Conversation } from '../chat/conversation.ts';
import type { Connection, State } from '../chat/state.ts';
import { words } from '../words.ts';
import { Composer, isComposing } from './composer.tsx';
import type { Format } from './format.ts';
import { Icon } from './icon.tsx';
import { authorName } from './message.tsx';
import { QueueNote } from './queue-note.tsx';
import { Transcript } from './transcript.tsx';
import { useVisibleArea } from './use-visible-area.ts';

interface PanelProps {
  state: State;
  conversation: Conversation;
  format: Format;
  onClose(): void;
}

export function Panel({ state, conversation, format, onClose }: PanelProps) {
  const visibleArea = useVisibleArea();
  const draftBox = useRef<HTMLTextAreaElement>(null);
  const [announcedBeforeOpening] = useState(state.announced);
  const news = state.announced === announcedBeforeOpening ? null : state.announced;

  function onKeyDown(event: KeyboardEvent): void {
    // The page sees only the shadow host, not a text box, and would take typing for its own shortcuts.
    event.stopPropagation();
    if (event.key === 'Escape' && !isComposing(event)) onClose();
  }

  function resumeBot() {
    draftBox.current?.focus();
    return conversation.resumeBot();
  }

  return (
    <section class="panel" role="dialog" aria-label={words.title} style={visibleArea} onKeyDown={onKeyDown}>
      <header>
        <span class="avatar">
          <Icon name={state.owner === 'bot' ? 'bot' : 'person'} />
        </span>
        <div>
          <h2>{words.title}</h2>
          <p class={`owner ${state.owner}`} role="status">
            {whoAnswers(state)}
          </p>
        </div>
        <button type="button" aria-label={words.close} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>

      <QueueNote owner={state.owner} place={state.standing.place} onResumeBot={resumeBot} />
      <Transcript state={state} conversation={conversation} format={format} />
      <ConnectionNote connection={state.connection} onRetry={conversation.reconnect} />
      <Composer box={draftBox} draft={state.draft} onDraft={conversation.type} onSend={conversation.send} />

      <div class="unseen" aria-live="polite">
        {news && <p key={news.id}>{`${authorName(news)}: ${news.text}`}</p>}
      </div>
    </section>
  );
}

function whoAnswers({ owner, standing }: State): string {
  if (standing.isResolved) return words.resolved;
  return owner === 'human' && standing.staffName ? words.talkingWith(standing.staffName) : words.owner[owner];
}

function ConnectionNote({ connection, onRetry }: { connection: Connection; onRetry(): void }) {
  if (connection.kind === 'open') return null;
  if (connection.kind === 'connecting') return <p class="connection connecting">{words.connecting}</p>;

  return (
    <p class="connection problem" role="alert">
      {connection.reason}{' '}
      <button type="button" class="link" onClick={onRetry}>
        {words.retry}
      </button>
    </p>
  );
}
