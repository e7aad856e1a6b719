import { useState } from 'preact/hooks';
import type { Mode } from '../../../server/protocol/analysis.ts';
import { isComposing } from '../../messaging/input-method.ts';
import { navigate } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { Field, Segments } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';

const MODES: { value: Mode; name: string; about: string }[] = [
  { value: 'react', name: 'Step by step', about: 'It looks, thinks and looks again.' },
  { value: 'plan', name: 'Plan first', about: 'For a larger goal. It shows you a plan to approve.' },
];

interface QuestionFormProps {
  label: string;
  placeholder?: string;
  follows?: string;
}

export function QuestionForm({ label, placeholder, follows }: QuestionFormProps) {
  const { call } = useDesk();
  const [mode, setMode] = useState<Mode>('react');

  async function ask(field: (name: string) => string): Promise<void> {
    const { id } = await call('POST /analyses', { body: { question: field('question'), mode, follows } });
    navigate(paths.analyst(id));
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
  }

  return (
    <div class="question-form">
      <Form action="Ask" onSubmit={ask}>
        <Field label={label}>
          <textarea
            name="question"
            rows={2}
            dir="auto"
            placeholder={placeholder}
            onKeyDown={sendOnEnter}
            required
          />
        </Field>
        <div class="modes">
          <Segments label="How it works" options={MODES} chosen={mode} onChoose={setMode} />
          <small>{MODES.find(({ value }) => value === mode)?.about}</small>
        </div>
      </Form>
    </div>
  );
}
