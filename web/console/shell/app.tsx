import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { usePreferences } from '../browser/use-preferences.ts';
import { createClient, Refusal } from '../service/client.ts';
import type { Session } from '../service/desk.ts';
import { Failure } from '../ui/states.tsx';
import { SignIn } from './sign-in.tsx';
import { SignedIn } from './signed-in.tsx';

type SignInState =
  | { kind: 'unknown' }
  | { kind: 'unreachable'; message: string }
  | { kind: 'signed_out'; hasAccounts: boolean; wasEnded: boolean }
  | { kind: 'signed_in'; session: Session };

export function App() {
  const [state, setState] = useState<SignInState>({ kind: 'unknown' });
  const [{ theme }] = usePreferences();
  const call = useMemo(() => createClient(onRefused), []);

  function onRefused({ code }: Refusal): void {
    setState((before) => ({
      kind: 'signed_out',
      hasAccounts: code !== 'no_accounts',
      wasEnded: before.kind === 'signed_out' ? before.wasEnded : before.kind === 'signed_in',
    }));
  }

  const enter = (session: Session) => setState({ kind: 'signed_in', session });
  const leave = () => setState({ kind: 'signed_out', hasAccounts: true, wasEnded: false });

  function check(): void {
    call('GET /session').then(enter, (error) => {
      const { endsSession, message } = Refusal.from(error);
      if (endsSession) return;
      setState((before) => (before.kind === 'signed_in' ? before : { kind: 'unreachable', message }));
    });
  }

  useEffect(check, []);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  switch (state.kind) {
    case 'unknown':
      return null;
    case 'unreachable':
      return (
        <main class="sign-in-page">
          <Failure title="Could not open the console" message={state.message} onRetry={check} />
        </main>
      );
    case 'signed_out':
      return <SignIn {...state} call={call} onSignedIn={enter} onCheck={check} />;
    case 'signed_in':
      return <SignedIn key={state.session.me.id} {...state} call={call} onCheck={check} onLeft={leave} />;
  }
}
