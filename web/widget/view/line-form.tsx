import { useId } from 'preact/hooks';
import type { Outcome } from '../chat/conversation.ts';
import type { Field } from '../chat/state.ts';
import { useChat } from './context.ts';
import { ProblemNote } from './problem-note.tsx';
import { useRequest } from './use-request.ts';

interface LineFormProps {
  field: Field;
  label: string;
  action: string;
  /** The message for input that has the wrong form. */
  malformed?: string;
  onSubmit(text: string): Outcome;
}

/** Each field's input attributes. The code has no `maxLength`, which would cut short one pasted with spaces. */
const INPUTS = {
  email: { inputMode: 'email', autocomplete: 'email', spellcheck: false },
  code: { inputMode: 'numeric', autocomplete: 'one-time-code', spellcheck: false },
  comment: { inputMode: 'text', autocomplete: 'off', spellcheck: true },
} as const;

/** A one-line form. Validation is left to `onSubmit`, so that there is one rule. */
export function LineForm({ field, label, action, malformed, onSubmit }: LineFormProps) {
  const { state, conversation } = useChat();
  const id = useId();
  const { problem, runAlone } = useRequest();
  const text = state.fields[field];

  function submit(event: Event): void {
    event.preventDefault();
    if (text.trim()) void runAlone(() => onSubmit(text.trim()));
  }

  return (
    <form class="line-form" noValidate onSubmit={submit}>
      <label for={id}>{label}</label>
      <div>
        <input
          id={id}
          {...INPUTS[field]}
          dir="auto"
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
        {problem === 'invalid_payload' && malformed}
      </ProblemNote>
    </form>
  );
}
