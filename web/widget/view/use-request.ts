import { useRef, useState } from 'preact/hooks';
import type { Outcome } from '../chat/conversation.ts';
import type { Problem } from '../chat/state.ts';

/** Runs requests, and holds why the latest one failed. */
export function useRequest() {
  const [problem, setProblem] = useState<Problem>();
  const [isBusy, setBusy] = useState(false);
  const underway = useRef<Outcome>(null);

  async function run(request: Outcome): Promise<void> {
    underway.current = request;
    setProblem(undefined);
    setBusy(true);

    const outcome = await request;
    if (underway.current !== request) return;
    underway.current = null;
    setProblem(outcome);
    setBusy(false);
  }

  /** Starts a request, unless another is under way. */
  async function runAlone(start: () => Outcome): Promise<void> {
    if (!underway.current) await run(start());
  }

  return { problem, isBusy, run, runAlone, dismiss: () => setProblem(undefined) };
}
