import { useRef, useState } from 'preact/hooks';
import type { Outcome } from '../chat/conversation.ts';
import type { Problem } from '../chat/state.ts';

/** Runs requests, and holds why the latest one failed. */
export function useRequest() {
  const [problem, setProblem] = useState<Problem>();
  const latest = useRef<Outcome>(null);

  async function run(request: Outcome): Promise<void> {
    latest.current = request;
    setProblem(undefined);

    const outcome = await request;
    if (latest.current === request) setProblem(outcome);
  }

  return { problem, run, dismiss: () => setProblem(undefined) };
}
