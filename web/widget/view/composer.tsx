import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { MAX_TEXT_LENGTH } from '../../../server/protocol/chat.ts';
import { words } from '../words.ts';
import { Icon } from './icon.tsx';

interface ComposerProps {
  box: RefObject<HTMLTextAreaElement | null>;
  draft: string;
  onDraft(text: string): void;
  onSend(text: string): void;
}

/** Safari ends a composition before its Enter arrives, and marks that key only with this code. */
const INPUT_METHOD_KEY_CODE = 229;

/** Whether the key belongs to an input method, as when Enter picks a Chinese word. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
}

export function Composer({ box, draft, onDraft, onSend }: ComposerProps) {
  const text = draft.trim();
  const excess = text.length - MAX_TEXT_LENGTH;
  const sendable = text !== '' && excess <= 0;

  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = 'auto';
    box.current.style.height = `${box.current.scrollHeight}px`;
  }, [draft]);

  function submit(event: Event): void {
    event.preventDefault();
    box.current?.focus();
    if (!sendable) return;
    onDraft('');
    onSend(text);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) submit(event);
  }

  return (
    <form class="composer" onSubmit={submit}>
      {excess > 0 && (
        <p class="problem" role="alert">
          {words.tooLong(excess)}
        </p>
      )}
      <div class="field">
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={words.draft}
          placeholder={words.draftHint}
          value={draft}
          onInput={(event) => onDraft(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <button type="submit" aria-label={words.send} disabled={!sendable}>
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}
