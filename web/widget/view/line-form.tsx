import { useId, useRef } from 'preact/hooks';
import type { Outcome } from '../chat/conversation.ts';
import type { Field } from '../chat/state.ts';
import { useChat } from './context.ts';
import { ProblemNote } from './problem-note.tsx';
import { useRequest } from './use-request.ts';

interface LineFormProps {
  field: Field;
  label: string;
  action: string;
  onSubmit(text: string): Outcome;
}

/** Asks for one line. The server judges it, so that there is one rule. */
export function LineForm({ field, label, action, onSubmit }: LineFormProps) {
  const { state, conversation, words } = useChat();
  const id = useId();
  const isSending = useRef(false);
  const { problem, run } = useRequest();
  const text = state.fields[field];
  const isEmail = field === 'email';

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSending.current || !text.trim()) return;

    isSending.current = true;
    await run(onSubmit(text.trim()));
    isSending.current = false;
  }

  return (
    <form class="line-form" noValidate onSubmit={submit}>
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          inputMode={isEmail ? 'email' : 'text'}
          spellcheck={!isEmail}
          dir="auto"
          autocomplete={isEmail ? 'email' : 'off'}
          enterkeyhint="send"
          aria-describedby={problem && `${id}-problem`}
          value={text}
          onInput={(event) => conversation.fill(field, event.currentTarget.value)}
        />
        <button type="submit" class="primary" disabled={!text.trim()}>
          {action}
        </button>
      </div>
      <ProblemNote id={`${id}-problem`} problem={problem}>
        {isEmail && problem === 'invalid_payload' && words.badEmail}
      </ProblemNote>
    </form>
  );
}
