import { useEffect, useRef, useState } from 'preact/hooks';
import type { DemoShop, DemoState } from '../../../server/protocol/demo.ts';
import { routes } from './routes.ts';

const POLL_MS = 500;

/** Polls the demo's state. `show` puts a command's reply on screen without waiting for a poll. */
export function useDemo() {
  const [shop, setShop] = useState<DemoShop>();
  const [state, setState] = useState<DemoState>();
  const [reachable, setReachable] = useState(true);
  const latest = useRef<Promise<DemoState>>(undefined);

  async function show(request: Promise<DemoState>): Promise<void> {
    latest.current = request;
    const reply = await request.catch(() => undefined);
    // A poll that set out before a switch was pressed would flip it back.
    if (latest.current !== request) return;

    setReachable(reply !== undefined);
    if (reply) setState(reply);
  }

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    async function poll(): Promise<void> {
      await show(routes.state());
      timer = setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => clearTimeout(timer);
  }, []);

  useEffect(() => {
    if (reachable && !shop) routes.shop().then(setShop, () => setReachable(false));
  }, [reachable, shop]);

  return { shop, state, reachable, show };
}
