import { useState } from 'preact/hooks';
import { SpokenLine } from '../conversation/message-lines.tsx';
import { TraceSheet } from '../trace/trace-sheet.tsx';
import { Callout } from '../ui/marks.tsx';
import type { TrialTurn } from './use-trial.ts';

/** The bot's reply in a trial, drawn as in a thread, with the link that explains it. */
export function TrialReply({ turn: { question, reply, trace } }: { turn: TrialTurn }) {
  const [isExplaining, setExplaining] = useState(false);

  return (
    <div class="trial-reply">
      <SpokenLine
        line={{ type: 'message', id: reply.id, at: reply.at, message: reply, trace }}
        customer="You"
        onExplain={() => setExplaining(true)}
      />
      {trace.outcome === 'handed_off' && (
        <Callout tone="neutral">A customer would now be in the queue. This trial is not.</Callout>
      )}
      {isExplaining && (
        <TraceSheet
          trace={trace}
          question={question}
          reply={reply.text}
          onClose={() => setExplaining(false)}
        />
      )}
    </div>
  );
}
