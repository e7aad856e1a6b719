import { useId } from 'preact/hooks';
import type { ActionCard as Card } from '../../../server/protocol/chat.ts';
import { useChat } from './context.ts';
import { ProblemNote } from './problem-note.tsx';
import { useRequest } from './use-request.ts';

export const titleOf = ({ summary }: Card) => summary.split('\n')[0];

/** A change's card. Its lines hold what the customer typed, so they are never read as Markdown. */
export function ActionCard({ card }: { card: Card }) {
  const { words } = useChat();
  const titleId = useId();
  const [title, ...facts] = card.summary.split('\n');

  return (
    <fieldset class={`action ${card.state}`} aria-labelledby={titleId}>
      <p class={`status ${card.state}`}>{words.actionState[card.state]}</p>
      <b id={titleId} dir="auto">
        {title}
      </b>
      <ul>
        {facts.map((fact) => (
          <li dir="auto">{fact}</li>
        ))}
      </ul>
      {card.state === 'proposed' && <Decision card={card} />}
    </fieldset>
  );
}

/** A card's buttons. They stay until the service says that it has expired, because the browser's clock may be wrong. */
function Decision({ card: { id, expiresAt } }: { card: Card }) {
  const { conversation, words, format } = useChat();
  const { problem, isBusy, runAlone } = useRequest();

  const decide = (approve: boolean) => (event: MouseEvent) => {
    // Between the halves of a double click, another card's button can move under the pointer.
    if (event.detail < 2) void runAlone(() => conversation.decide(id, approve));
  };

  return (
    <>
      <div class="decision">
        <button type="button" class="primary" aria-disabled={isBusy} onClick={decide(true)}>
          {words.confirm}
        </button>
        <button type="button" aria-disabled={isBusy} onClick={decide(false)}>
          {words.decline}
        </button>
      </div>
      <small>{words.validUntil(format.time(expiresAt))}</small>
      <ProblemNote problem={problem} />
    </>
  );
}
