import { useLayoutEffect, useRef } from 'preact/hooks';
import { isComposing } from '../../messaging/input-method.ts';
import { useFileDrop } from '../../messaging/use-file-drop.ts';
import { Announcer } from './announcer.tsx';
import { Composer } from './composer.tsx';
import { useChat } from './context.ts';
import { Header } from './header.tsx';
import { explain, ProblemNote } from './problem-note.tsx';
import { QueueNote } from './queue-note.tsx';
import { Transcript } from './transcript.tsx';
import { useMedia } from './use-media.ts';
import { useRequest } from './use-request.ts';
import { useTheme } from './use-theme.ts';
import { useVisibleArea } from './use-visible-area.ts';

const SMALL_SCREEN = '(max-width: 520px), (max-height: 480px)';

/** Stops a key event. The page sees the shadow host, not a text box, and would take typing for its own shortcuts. */
const keepFromPage = (event: Event) => event.stopPropagation();

export function Panel({ onClose }: { onClose(): void }) {
  const { conversation, words, settings } = useChat();
  const dialog = useFullScreenWhenSmall();
  const visibleArea = useVisibleArea();
  const { scheme, colors } = useTheme(settings);
  const draftBox = useRef<HTMLTextAreaElement>(null);

  const attaching = useRequest();
  const drop = useFileDrop(attach);

  function attach(files: File[]): void {
    draftBox.current?.focus();
    void attaching.run(conversation.attach(files));
  }

  function onKeyDown(event: KeyboardEvent): void {
    keepFromPage(event);
    if (event.key === 'Escape' && !isComposing(event)) onClose();
  }

  function onCancel(event: Event): void {
    // The file picker's own `cancel` bubbles to here too.
    if (event.target === dialog.current) onClose();
  }

  return (
    <dialog
      ref={dialog}
      class={`panel ${scheme}`}
      aria-label={words.title}
      style={{ ...visibleArea, ...colors }}
      onKeyDown={onKeyDown}
      onKeyUp={keepFromPage}
      onKeyPress={keepFromPage}
      onCancel={onCancel}
      {...(settings.takesFiles && drop.handlers)}
    >
      <Header onClose={onClose} />
      <QueueNote onResumeBot={() => draftBox.current?.focus()} />
      <Transcript />
      <ConnectionNote />
      <ProblemNote problem={attaching.problem} />
      <Composer box={draftBox} onFiles={attach} onSent={attaching.dismiss} />
      <Announcer />
      {drop.isHovering && <p class="drop-here">{words.dropHere}</p>}
    </dialog>
  );
}

/** Opens the panel, as a modal on a small screen, so that neither Tab nor a screen reader strays into the page. */
function useFullScreenWhenSmall() {
  const dialog = useRef<HTMLDialogElement>(null);
  const isSmall = useMedia(SMALL_SCREEN);

  useLayoutEffect(() => {
    const panel = dialog.current;
    if (!panel) return;
    const focused = panel.querySelector<HTMLElement>(':focus');

    panel.close();
    if (isSmall) panel.showModal();
    else panel.open = true;
    focused?.focus();
  }, [isSmall]);

  return dialog;
}

function ConnectionNote() {
  const { state, conversation, words } = useChat();
  const { connection } = state;
  if (connection.kind === 'open') return null;
  if (connection.kind === 'connecting') return <p class="connection connecting">{words.connecting}</p>;

  return (
    <p class="connection problem" role="alert">
      {explain(words, connection.problem)}{' '}
      {/* On this machine, or in a file, the reader is the developer, who can mend it. */}
      {/^(localhost|127\.0\.0\.1|)$/.test(location.hostname) &&
        connection.problem === 'origin_not_allowed' && <span lang="en">{connection.cause} </span>}
      <button type="button" class="link" onClick={conversation.reconnect}>
        {words.retry}
      </button>
    </p>
  );
}
