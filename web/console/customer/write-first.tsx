import { useState } from 'preact/hooks';
import { MAX_TEXT_LENGTH } from '../../../server/protocol/chat.ts';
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

/** The button that writes to a customer first: to `email`, or without one to any address. */
export function WriteFirst({ email }: { email?: string }) {
  const [isOpen, setOpen] = useState(false);

  return (
    <>
      <Button kind={email ? 'plain' : 'quiet'} icon="pencil" label={TITLE} onClick={() => setOpen(true)}>
        {email && TITLE}
      </Button>
      {isOpen && <Letter email={email} onClose={() => setOpen(false)} />}
    </>
  );
}

function Letter({ email, onClose }: { email?: string; onClose(): void }) {
  const { call, hasEmail } = useDesk();
  const [clientId] = useState(newId);

  async function send(field: (name: string) => string): Promise<void> {
    const body = { email: field('email'), subject: field('subject'), text: field('text'), clientId };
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
    <FormDialog title={TITLE} action="Send" onSubmit={send} onClose={onClose}>
      <Field label="To">
        <input name="email" inputMode="email" defaultValue={email} autocomplete="off" required />
      </Field>
      <Field label="Subject">
        <input name="subject" maxLength={MAX_SUBJECT_LENGTH} autocomplete="off" dir="auto" required />
      </Field>
      <Field label="Message" hint="It opens a conversation, which is yours.">
        <textarea name="text" rows={7} maxLength={MAX_TEXT_LENGTH} dir="auto" required />
      </Field>
    </FormDialog>
  );
}
