import { useRef, useState } from 'preact/hooks';
import type { Failure } from '../chat/conversation.ts';
import { words } from '../words.ts';

/** Runs requests, and holds the words for why the latest one failed. */
export function useRequest() {
  const [problem, setProblem] = useState<string>();
  const latest = useRef<Promise<unknown>>(null);

  async function run(request: Promise<Failure | undefined>): Promise<void> {
    latest.current = request;
    setProblem(undefined);

    const failure = await request;
    if (!failure || latest.current !== request) return;
    setProblem(failure.kind === 'refused' ? failure.reason : words.unanswered);
  }

  return { problem, run };
}
