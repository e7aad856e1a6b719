import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import { excessLength } from '../../../server/protocol/chat.ts';
import { FILE_TYPES } from '../../../server/protocol/files.ts';
import { isComposing } from '../../messaging/input-method.ts';
import { useFittedHeight } from '../../messaging/use-fitted-height.ts';
import { DraftFiles } from './attachments.tsx';
import { useChat } from './context.ts';
import { Icon } from './icon.tsx';
import { ProblemNote } from './problem-note.tsx';

interface ComposerProps {
  box: RefObject<HTMLTextAreaElement | null>;
  onFiles(files: File[]): void;
  onSent(): void;
}

export function Composer({ box, onFiles, onSent }: ComposerProps) {
  const { state, conversation, words, settings } = useChat();
  const { text, files } = state.draft;
  const excess = excessLength(text.trim());
  const isSendable = (text.trim() !== '' || files.length > 0) && excess <= 0;

  useFittedHeight(box, text);

  function submit(event: Event): void {
    event.preventDefault();
    box.current?.focus();
    if (!isSendable) return;
    conversation.sendDraft();
    onSent();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.shiftKey && !isComposing(event)) submit(event);
  }

  return (
    <>
      {excess > 0 && <ProblemNote problem="text_too_long">{words.tooLong(excess)}</ProblemNote>}
      <form class="composer" onSubmit={submit}>
        {files.length > 0 && <DraftFiles />}
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={words.draft}
          placeholder={words.draftHint}
          value={text}
          onInput={(event) => conversation.type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <div class="tools">
          {settings.takesFiles && <ChooseFiles onFiles={onFiles} />}
          <AskForPerson />
          <button type="submit" class="primary" aria-label={words.send} disabled={!isSendable}>
            <Icon name="send" />
          </button>
        </div>
      </form>
    </>
  );
}

function ChooseFiles({ onFiles }: Pick<ComposerProps, 'onFiles'>) {
  const { words } = useChat();
  const input = useRef<HTMLInputElement>(null);

  function take(picker: HTMLInputElement): void {
    onFiles([...(picker.files ?? [])]);
    // Otherwise choosing the same file again would go unnoticed.
    picker.value = '';
  }

  return (
    <>
      <button
        type="button"
        aria-label={words.attach}
        title={words.attach}
        onClick={() => input.current?.click()}
      >
        <Icon name="clip" />
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={FILE_TYPES.join()}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

/** The button that asks for a person. It is hidden while the customer is queued for one or talking to one, or a reply offers one. */
function AskForPerson() {
  const { state, conversation, words } = useChat();
  if (state.owner !== 'bot' && !state.standing.isResolved) return null;

  const { form, choices } = state.messages.at(-1) ?? {};
  if (!form && choices?.some(({ text }) => text === words.person)) return null;

  const latest = state.unsent.findLast(({ problem }) => !problem) ?? state.messages.at(-1);
  const hasJustAsked = latest?.text === words.person;

  return (
    <button type="button" onClick={() => hasJustAsked || conversation.send(words.person)}>
      <Icon name="person" />
      {words.person}
    </button>
  );
}
