import { useLayoutEffect, useRef } from 'preact/hooks';
import logo from '../favicon.svg';
import type { Call } from '../service/client.ts';
import type { Session } from '../service/desk.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { Form } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';

interface SignInProps {
  hasAccounts: boolean;
  /** The server ended the sign-in; the person did not ask to leave. */
  wasEnded: boolean;
  call: Call;
  onSignedIn(session: Session): void;
  onCheck(): void;
}

export function SignIn({ hasAccounts, wasEnded, call, onSignedIn, onCheck }: SignInProps) {
  const email = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    document.title = 'Sign in · Holdline';
    email.current?.focus();
  }, [hasAccounts]);

  async function signIn(field: (name: string) => string): Promise<void> {
    onSignedIn(await call('POST /session', { body: { email: field('email'), password: field('password') } }));
  }

  return (
    <main class="sign-in-page">
      <div class="card">
        <img src={logo} alt="" width="44" height="44" />
        <h1>{hasAccounts ? 'Sign in to Holdline' : 'Add the first account'}</h1>
        {hasAccounts ? (
          <Form action="Sign in" onSubmit={signIn}>
            {wasEnded && (
              <Callout tone="info" icon="lock">
                You were signed out.
              </Callout>
            )}
            <Field label="Email">
              <input ref={email} name="email" type="email" autocomplete="username" required />
            </Field>
            <Field label="Password">
              <input name="password" type="password" autocomplete="current-password" required />
            </Field>
          </Form>
        ) : (
          <>
            <p>There is no default password. Run this where Holdline is installed, and it prints one:</p>
            <code class="copyable">holdline staff add EMAIL --name NAME --admin</code>
            <Button kind="primary" onClick={onCheck}>
              I have added it
            </Button>
          </>
        )}
      </div>
      {hasAccounts && <p>Forgotten your password? An admin can reset it.</p>}
    </main>
  );
}
