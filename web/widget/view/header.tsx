import type { State } from '../chat/state.ts';
import type { Words } from '../words/en.ts';
import { useChat } from './context.ts';
import { Icon } from './icon.tsx';

export function Header({ onClose }: { onClose(): void }) {
  const { state, words } = useChat();

  return (
    // Not a `header`, which would count as a second banner of the page.
    <div class="masthead">
      <span class="avatar">
        <Icon name={state.owner === 'bot' ? 'bot' : 'person'} />
      </span>
      <div>
        <h2>{words.title}</h2>
        <p role="status">{whoAnswers(state, words)}</p>
      </div>
      <button type="button" aria-label={words.close} onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function whoAnswers({ owner, standing }: State, words: Words): string {
  if (standing.isResolved) return words.resolved;
  return owner === 'human' && standing.staffName ? words.talkingWith(standing.staffName) : words.owner[owner];
}
