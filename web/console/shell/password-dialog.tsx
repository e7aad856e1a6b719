import { Refusal } from '../service/client.ts';
import { useDesk } from '../service/desk.ts';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';

export function PasswordDialog({ onClose }: { onClose(): void }) {
  const { call, notify } = useDesk();

  async function change(field: (name: string) => string): Promise<void> {
    if (field('password') !== field('again')) {
      throw new Refusal({ code: 'invalid_payload', message: 'The two new passwords differ.' });
    }
    await call('PUT /session/password', { body: { current: field('current'), password: field('password') } });
    notify('Password changed. You are signed out everywhere else.');
  }

  return (
    <FormDialog title="Change password" action="Change password" onSubmit={change} onClose={onClose}>
      <Field label="Current password">
        <input name="current" type="password" autocomplete="current-password" required />
      </Field>
      <Field label="New password" hint="10 characters or more.">
        <input name="password" type="password" autocomplete="new-password" required />
      </Field>
      <Field label="Repeat it">
        <input name="again" type="password" autocomplete="new-password" required />
      </Field>
    </FormDialog>
  );
}
