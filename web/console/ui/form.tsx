import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Refusal } from '../service/client.ts';
import { Button, type ButtonKind } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { Callout } from './marks.tsx';

interface FormProps {
  action: string;
  kind?: ButtonKind;
  /** Submits the form; `field` reads a named control. A refusal is shown, and what was typed stays. */
  onSubmit(field: (name: string) => string): Promise<unknown>;
  onCancel?(): void;
  /** The cancel button's text, for where "Cancel" could be taken for cancelling an order. */
  dismissal?: string;
  children: ComponentChildren;
}

export function Form({
  action,
  kind = 'primary',
  onSubmit,
  onCancel,
  dismissal = 'Cancel',
  children,
}: FormProps) {
  const [state, setState] = useState<'idle' | 'busy' | Refusal>('idle');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (state === 'busy') return;

    const fields = new FormData(event.target as HTMLFormElement);
    setState('busy');
    setState(
      await onSubmit((name) => String(fields.get(name) ?? '')).then(() => 'idle' as const, Refusal.from),
    );
  }

  return (
    <form class="form" onSubmit={submit}>
      {children}
      {state instanceof Refusal && <Callout tone="bad">{state.message}</Callout>}
      <footer>
        {onCancel && <Button onClick={onCancel}>{dismissal}</Button>}
        <Button type="submit" kind={kind} isBusy={state === 'busy'}>
          {action}
        </Button>
      </footer>
    </form>
  );
}

type FormDialogProps = Omit<FormProps, 'onCancel'> & { title: string; onClose(): void };

/** A form in a dialog, which closes once the form is accepted. With no fields, it is a confirmation. */
export function FormDialog({ title, onClose, onSubmit, ...form }: FormDialogProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form {...form} onCancel={onClose} onSubmit={(field) => onSubmit(field).then(onClose)} />
    </Dialog>
  );
}
