import { useEffect, useRef, useState } from 'preact/hooks';
import { TrialReply } from '../trial/trial-reply.tsx';
import type { useTrial } from '../trial/use-trial.ts';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Callout } from '../ui/marks.tsx';
import { Card } from '../ui/page.tsx';
import { useDraft } from './use-draft.ts';

/** A chat with the real bot, as a guest. */
export function TryIt({ trial: { turns, say, clear } }: { trial: ReturnType<typeof useTrial> }) {
  const [text, setText] = useState('');
  const log = useRef<HTMLDivElement>(null);
  const hasUnsaved = useDraft().keys.length > 0;
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [turns.length]);

  async function send(): Promise<void> {
    await say(text.trim());
    setText((latest) => (latest === text ? '' : latest));
  }

  return (
    <Card
      title="Try it"
      about="Chat with the real bot as a guest. Nothing is stored, changed or sent."
      actions={turns.length > 0 && <Button onClick={clear}>Start again</Button>}
    >
      {hasUnsaved && <Callout tone="neutral">The bot uses your changes once they are saved.</Callout>}
      {turns.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the log scrolls
        <div ref={log} class="trial-log" role="log" aria-label="Trial chat" tabIndex={0}>
          {turns.map((turn) => (
            <div key={turn.reply.id}>
              <p class="trial-question">{turn.question}</p>
              <TrialReply turn={turn} />
            </div>
          ))}
        </div>
      )}
      <div class="one-line">
        <Form action="Send" onSubmit={send}>
          <input
            aria-label="Message"
            placeholder="Where is my order?"
            autocomplete="off"
            required
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Form>
      </div>
    </Card>
  );
}
