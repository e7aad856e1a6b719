import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../chat/state.ts';
import type { Words } from '../words/en.ts';
import { useChat } from './context.ts';

/** The sentence for a problem, with a fallback for a code from a newer service. */
export const explain = ({ problems }: Words, problem: Problem) => problems[problem] ?? problems.unavailable;

interface ProblemNoteProps {
  id?: string;
  problem?: Problem;
  /** Text to show in place of the problem's usual sentence. */
  children?: ComponentChildren;
}

export function ProblemNote({ id, problem, children }: ProblemNoteProps) {
  const { words } = useChat();
  const line = useRef<HTMLParagraphElement>(null);

  // At the foot of the transcript it would otherwise appear just out of sight.
  useLayoutEffect(() => {
    line.current?.scrollIntoView({ block: 'nearest' });
  }, [problem]);

  return (
    problem && (
      <p ref={line} id={id} class="problem" role="alert">
        {children || explain(words, problem)}
      </p>
    )
  );
}
