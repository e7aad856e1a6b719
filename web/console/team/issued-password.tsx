import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

export type Issued = ReplyOf<'POST /staff'>;

export function IssuedPassword({
  issued: { account, password },
  onClose,
}: {
  issued: Issued;
  onClose(): void;
}) {
  const [outcome, setOutcome] = useState<string>();

  const copy = () =>
    navigator.clipboard.writeText(password).then(
      () => setOutcome('Copied'),
      () => setOutcome('Copy it by hand'),
    );

  return (
    <Dialog title={`Password for ${account.name}`} onClose={onClose}>
      <p>
        It is shown only this once. They sign in with it as <b>{account.email}</b>, and can then change it.
      </p>
      <code class="copyable">{password}</code>
      <footer>
        {isSecureContext && <Button onClick={copy}>{outcome ?? 'Copy'}</Button>}
        <Button kind="primary" onClick={onClose}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}
