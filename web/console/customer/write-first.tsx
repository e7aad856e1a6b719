import { useState } from 'preact/hooks';
import { newId } from '../../messaging/new-id.ts';
import { navigate } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';

const TITLE = 'New email';
const MAX_SUBJECT_LENGTH = 200;

interface Prefilled {
  email?: string;
  subject?: string;
}

/** The button that writes to a customer first: to `email`, or without one to any address. */
export function WriteFirst({ email, subject, label = TITLE }: Prefilled & { label?: string }) {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button kind={email ? 'plain' : 'quiet'} icon="pencil" label={label} onClick={() => setOpen(true)}>
        {email && label}
      </Button>
      {isOpen && <Envelope email={email} subject={subject} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Asks for the address and the subject. The letter is written in the new conversation's composer. */
function Envelope({ email, subject, onClose }: Prefilled & { onClose(): void }) {
  const { call, hasEmail } = useDesk();
  const [clientId] = useState(newId);

  async function open(field: (name: string) => string): Promise<void> {
    const body = { email: field('email'), subject: field('subject'), clientId };
    const { conversationId } = await call('POST /conversations', { body });
    navigate(paths.conversation(conversationId, 'mine'));
  }

  if (!hasEmail) {
    return (
      <Dialog title={TITLE} onClose={onClose}>
        <p>
          Email is not set up, so Holdline cannot write to a customer. Whoever runs it can set{' '}
          <code>SMTP_URL</code>.
        </p>
      </Dialog>
    );
  }

  return (
    <FormDialog title={TITLE} action="Write" onSubmit={open} onClose={onClose}>
      <Field label="To">
        <input name="email" inputMode="email" defaultValue={email} autocomplete="off" required />
      </Field>
      <Field label="Subject" hint="You write the message next. Sending it makes the conversation yours.">
        <input
          name="subject"
          defaultValue={subject?.slice(0, MAX_SUBJECT_LENGTH)}
          maxLength={MAX_SUBJECT_LENGTH}
          autocomplete="off"
          dir="auto"
          required
        />
      </Field>
    </FormDialog>
  );
}
