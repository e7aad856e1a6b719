import type { DemoShop, DemoSignIn, DemoState, SwitchName } from '../../../server/protocol/demo.ts';

const DEADLINE_MS = 5_000;

async function call<Reply>(route: string, body?: object): Promise<Reply> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`/demo/${route}`, { ...post, signal: AbortSignal.timeout(DEADLINE_MS) });
  if (!response.ok) throw new Error(`/demo/${route} answered ${response.status}`);
  return response.json();
}

export const routes = {
  shop: () => call<DemoShop>('shop'),
  state: () => call<DemoState>('state'),
  signIn: (customerId: string) => call<DemoSignIn>('sign-in', { customerId }),
  setCut: (name: SwitchName, cut: boolean) => call<DemoState>('switches', { name, cut }),
  release: () => call<DemoState>('release', {}),
};
