import { useChat } from './context.ts';
import { ProblemNote } from './problem-note.tsx';
import { useRequest } from './use-request.ts';

export function QueueNote({ onResumeBot }: { onResumeBot(): void }) {
  const { state, words } = useChat();
  const { owner } = state;
  const { place, mayResumeBot } = state.standing;
  const isWaiting = owner === 'queue' || (owner === 'bot' && place !== null);
  const describe = owner === 'bot' ? words.placeKept : words.place;

  return (
    <div class={isWaiting || mayResumeBot ? 'queue-note' : ''}>
      {/* There even when empty: a screen reader says only the changes to a region that it already knows. */}
      <p role="status">{isWaiting && place !== null && describe(place)}</p>
      {mayResumeBot && <ResumeBot onPress={onResumeBot} />}
    </div>
  );
}

function ResumeBot({ onPress }: { onPress(): void }) {
  const { conversation, words } = useChat();
  const { problem, run } = useRequest();

  function resume(): void {
    onPress();
    void run(conversation.resumeBot());
  }

  return (
    <>
      <button type="button" class="link" onClick={resume}>
        {words.resumeBot}
      </button>
      <ProblemNote problem={problem} />
    </>
  );
}
