import { useId, useRef, useState } from 'preact/hooks';
import type { Failure } from '../chat/conversation.ts';
import { Problem } from './problem.tsx';
import { useRequest } from './use-request.ts';

interface LineFormProps {
  kind: 'email' | 'text';
  label: string;
  action: string;
  onSubmit(text: string): Promise<Failure | undefined>;
}

/** Asks for one line. The server judges it, so that there is one rule and one wording. */
export function LineForm({ kind, label, action, onSubmit }: LineFormProps) {
  const id = useId();
  const [text, setText] = useState('');
  const isSending = useRef(false);
  const { problem, run } = useRequest();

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
          inputMode={kind}
          spellcheck={kind === 'text'}
          dir="auto"
          autocomplete={kind === 'email' ? 'email' : 'off'}
          enterkeyhint="send"
          aria-describedby={problem && `${id}-problem`}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" disabled={!text.trim()}>
          {action}
        </button>
      </div>
      {problem && <Problem id={`${id}-problem`} text={problem} />}
    </form>
  );
}
