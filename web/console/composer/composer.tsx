import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { excessLength } from '../../../server/protocol/chat.ts';
import type { Entry } from '../../../server/protocol/desk.ts';
import { isComposing } from '../../messaging/input-method.ts';
import { useFittedHeight } from '../../messaging/use-fitted-height.ts';
import { useShortcuts } from '../browser/shortcuts.ts';
import { isColleagues } from '../format/names.ts';
import { counted } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/fields.tsx';
import { Callout } from '../ui/marks.tsx';
import { ModelDraftNote, ReplyWarnings } from './composer-notes.tsx';
import { useSavedReplyPicker } from './saved-reply-picker.tsx';
import { filledIn, slashAt } from './slash.ts';
import type { Draft, Mode } from './use-draft.ts';
import { useTypingSignal } from './use-typing-signal.ts';

interface ComposerProps {
  entry: Entry;
  draft: Draft;
  box: RefObject<HTMLTextAreaElement | null>;
  onSend(mode: Mode, text: string): void;
}

const MODES: { value: Mode; name: string }[] = [
  { value: 'reply', name: 'Reply' },
  { value: 'note', name: 'Note' },
];

const HINTS: Record<Mode, string> = {
  reply: 'Write to the customer, or type / for a saved reply',
  note: 'Write a note that only staff will see',
};

export function Composer({ entry, draft, box, onSend }: ComposerProps) {
  const { call, me, hasModel } = useDesk();
  const { mode, text } = draft;
  const [caret, setCaret] = useState(0);
  const signalTyping = useTypingSignal(entry.id);
  const drafting = useCommand();

  const excess = excessLength(text.trim());
  const canSend = text.trim() !== '' && excess <= 0;
  const takesOver = isColleagues(entry, me);
  // A keyboard on the screen has no Shift Enter, so its Enter is left to make new lines.
  const isTouch = matchMedia('(pointer: coarse)').matches;

  function onEdited({ value, selectionEnd }: HTMLTextAreaElement): void {
    draft.setText(value);
    setCaret(selectionEnd);
    // The customer sees this sign, and must not be left expecting a note.
    signalTyping(mode === 'reply' && value !== '');
  }

  function replace(start: number, end: number, inserted: string): void {
    if (!box.current) return;
    box.current.focus();
    box.current.setRangeText(inserted, start, end, 'end');
    onEdited(box.current);
  }

  const picker = useSavedReplyPicker(slashAt(text, caret), (reply, { start, end }) =>
    replace(start, end, filledIn(reply.text, { customer: entry.customer.name, me: me.name })),
  );

  function openPicker(): void {
    const at = box.current?.selectionEnd ?? 0;
    replace(at, at, /\S/.test(text.charAt(at - 1)) ? ' /' : '/');
  }

  function switchTo(next: Mode): void {
    draft.setMode(next);
    setCaret(0);
    signalTyping(false);
    box.current?.focus();
  }

  function askModel(): void {
    switchTo('reply');
    void drafting.run(async () =>
      draft.addFromModel(await call('POST /conversations/:id/draft', { params: { id: entry.id } })),
    );
  }

  function send(): void {
    if (!canSend) return;
    onSend(mode, text.trim());
    replace(0, text.length, '');
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isComposing(event)) return;

    if (picker.takesKey(event)) event.preventDefault();
    else if (event.key === 'Escape') box.current?.blur();
    else if (event.key === 'Enter' && (event.ctrlKey || event.metaKey || !(event.shiftKey || isTouch))) {
      event.preventDefault();
      send();
    }
  }

  useShortcuts({ reply: () => switchTo('reply'), note: () => switchTo('note'), draft: hasModel && askModel });

  useFittedHeight(box, text);

  return (
    <div class="composer">
      {picker.list}
      {mode === 'reply' && <ReplyWarnings entry={entry} takesOver={takesOver} />}
      {draft.fromModel && <ModelDraftNote draft={draft.fromModel} />}
      {excess > 0 && <Callout tone="bad">This is {counted(excess, 'character')} too long to send.</Callout>}

      <div class="writing" data-mode={mode}>
        <textarea
          {...picker.boxProps}
          ref={box}
          rows={2}
          dir="auto"
          enterkeyhint={isTouch ? 'enter' : 'send'}
          aria-label={mode === 'reply' ? 'Reply' : 'Note'}
          placeholder={HINTS[mode]}
          value={text}
          onInput={(event) => onEdited(event.currentTarget)}
          onClick={(event) => setCaret(event.currentTarget.selectionEnd)}
          onKeyUp={(event) => setCaret(event.currentTarget.selectionEnd)}
          onKeyDown={onKeyDown}
        />
        <footer>
          <Segments label="What to write" options={MODES} chosen={mode} onChoose={switchTo} />
          <Button kind="quiet" icon="bolt" label="Insert a saved reply" onClick={openPicker} />
          {hasModel && (
            <Button kind="quiet" icon="spark" isBusy={drafting.isBusy} onClick={askModel}>
              {drafting.isBusy ? 'Drafting…' : 'Draft'}
            </Button>
          )}
          <Button kind="primary" disabled={!canSend} onClick={send}>
            {mode === 'note' ? 'Add note' : takesOver ? 'Take over and send' : 'Send'}
          </Button>
        </footer>
      </div>
    </div>
  );
}
