import type { RefObject } from 'preact';
import { useState } from 'preact/hooks';
import { excessLength } from '../../../server/protocol/chat.ts';
import type { Entry } from '../../../server/protocol/desk.ts';
import { placeholdersIn } from '../../../server/protocol/placeholders.ts';
import { isComposing } from '../../messaging/input-method.ts';
import { useFileDrop } from '../../messaging/use-file-drop.ts';
import { useFittedHeight } from '../../messaging/use-fitted-height.ts';
import { useShortcuts } from '../browser/shortcuts.ts';
import { useListener } from '../browser/use-listener.ts';
import { isColleagues } from '../format/names.ts';
import { counted } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useRoster } from '../service/use-roster.ts';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/fields.tsx';
import { Callout } from '../ui/marks.tsx';
import { ModelDraftNote, ReplyWarnings } from './composer-notes.tsx';
import { AttachButton, DraftFiles } from './draft-files.tsx';
import { useMentionPicker } from './mention-picker.tsx';
import { mentionedIn } from './mentioned.ts';
import { EffectsNote, OrderNote, UnfilledNote } from './saved-reply-notes.tsx';
import { useSavedReplyPicker } from './saved-reply-picker.tsx';
import { slashAt } from './slash.ts';
import { triggerAt } from './trigger.ts';
import type { Composed, Draft, Mode } from './use-draft.ts';
import { useFilling } from './use-filling.ts';
import { useTypingSignal } from './use-typing-signal.ts';
import { useUploads } from './use-uploads.ts';

interface ComposerProps {
  entry: Entry;
  draft: Draft;
  box: RefObject<HTMLTextAreaElement | null>;
  onSend(composed: Composed): void;
}

const MODES: { value: Mode; name: string }[] = [
  { value: 'reply', name: 'Reply' },
  { value: 'note', name: 'Note' },
];

const HINTS: Record<Mode, string> = {
  reply: 'Write to the customer, or type / for a saved reply',
  note: 'Write a note that only staff will see, or type @ for a colleague',
};

function sendLabel(takesOver: boolean, resolves = false): string {
  if (resolves) return takesOver ? 'Take over, send and resolve' : 'Send and resolve';
  return takesOver ? 'Take over and send' : 'Send';
}

export function Composer({ entry, draft, box, onSend }: ComposerProps) {
  const { call, me, hasModel } = useDesk();
  const { mode, text, files, filling, effects } = draft;
  const [caret, setCaret] = useState(0);
  const signalTyping = useTypingSignal(entry.id);
  const drafting = useCommand();
  const uploads = useUploads(entry.id, draft);
  const filler = useFilling(entry.id, draft, swap);
  const colleagues = useRoster().data?.staff.filter(({ id }) => id !== me.id) ?? [];

  const excess = excessLength(text.trim());
  const unfilled = mode === 'reply' ? placeholdersIn(text) : [];
  const mentioned = mode === 'note' ? mentionedIn(text, colleagues, draft.pickedIds) : [];
  const isReady = excess <= 0 && unfilled.length === 0 && uploads.underWay.length === 0 && !filler.isBusy;
  const canSend = isReady && (text.trim() !== '' || files.length > 0);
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

  /** Replaces a part of the text, if it is still there. The caret keeps its place in whatever follows that part. */
  function swap(part: string, by: string): boolean {
    const start = box.current?.value.lastIndexOf(part) ?? -1;
    if (!box.current || start < 0) return false;
    const end = start + part.length;
    box.current.setRangeText(by, start, end, box.current.selectionEnd > end ? 'preserve' : 'end');
    onEdited(box.current);
    return true;
  }

  const slash = slashAt(text, caret);
  const at = mode === 'note' ? triggerAt('@', text, caret) : undefined;
  const isAtLast = (at?.start ?? -1) > (slash?.start ?? -1);

  const savedReplies = useSavedReplyPicker(isAtLast ? undefined : slash, (reply, { start, end }) => {
    // A text box keeps no carriage returns, so the text could not be found in it again.
    const inserted = reply.text.replace(/\r\n?/g, '\n').trim();
    replace(start, end, inserted);
    if (mode === 'reply') draft.addEffects(reply);
    void filler.fill(inserted);
  });
  const mentions = useMentionPicker(isAtLast ? at : undefined, colleagues, ({ id, name }, { start, end }) => {
    replace(start, end, `@${name} `);
    draft.notePicked(id);
  });
  const picker = isAtLast ? mentions : savedReplies;

  // On the window, because a file dropped beside the box would otherwise replace the console.
  const drop = useFileDrop(uploads.add);
  useListener('dragover', drop.handlers.onDragOver);
  useListener('dragleave', drop.handlers.onDragLeave);
  useListener('drop', drop.handlers.onDrop);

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
    if (picker.accept() || !canSend) return;
    onSend({
      mode,
      text: text.trim(),
      effects,
      ...(files.length > 0 && { files }),
      ...(mentioned.length > 0 && { mentions: mentioned.map(({ id }) => id) }),
    });
    draft.detach(files);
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
      <p class="unseen" aria-live="polite">
        {picker.announcement}
      </p>
      {mode === 'reply' && <ReplyWarnings entry={entry} takesOver={takesOver} />}
      {draft.fromModel && <ModelDraftNote draft={draft.fromModel} />}
      {filling && <OrderNote filling={filling} filler={filler} />}
      {unfilled.length > 0 && !filler.isBusy && (
        <UnfilledNote unfilled={unfilled} onFill={() => filler.fill(text)} />
      )}
      {effects && <EffectsNote effects={effects} onDrop={draft.dropEffects} />}
      {mentioned.length > 0 && (
        <Callout tone="neutral" icon="at">
          This note alerts {mentioned.map(({ name }) => name).join(', ')}.
        </Callout>
      )}
      {excess > 0 && <Callout tone="bad">This is {counted(excess, 'character')} too long to send.</Callout>}

      <div class="writing" data-mode={mode} data-takes-files={drop.isHovering}>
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
          onPaste={drop.handlers.onPaste}
        />
        <DraftFiles
          files={files}
          underWay={uploads.underWay}
          onRemove={(file) => {
            draft.detach([file]);
            box.current?.focus();
          }}
        />
        <footer>
          <Segments label="What to write" options={MODES} chosen={mode} onChoose={switchTo} />
          <Button kind="quiet" icon="bolt" label="Insert a saved reply" onClick={openPicker} />
          <AttachButton
            onFiles={(chosen) => {
              uploads.add(chosen);
              box.current?.focus();
            }}
          />
          {hasModel && (
            <Button kind="quiet" icon="spark" isBusy={drafting.isBusy} onClick={askModel}>
              {drafting.isBusy ? 'Drafting…' : 'Draft'}
            </Button>
          )}
          <Button kind="primary" disabled={!canSend} onClick={send}>
            {mode === 'note' ? 'Add note' : sendLabel(takesOver, effects?.resolves)}
          </Button>
        </footer>
      </div>
    </div>
  );
}
