import type { Owner } from '../../../server/protocol/chat.ts';
import type { Conversation } from '../chat/conversation.ts';
import { words } from '../words.ts';
import { Problem } from './problem.tsx';
import { useRequest } from './use-request.ts';

interface QueueNoteProps {
  owner: Owner;
  place: number | null;
  onResumeBot: Conversation['resumeBot'];
}

export function QueueNote({ owner, place, onResumeBot }: QueueNoteProps) {
  const isWaiting = owner === 'queue' || (owner === 'bot' && place !== null);
  const describe = owner === 'bot' ? words.placeKept : words.place;

  return (
    <div class={isWaiting ? 'queue-note' : ''}>
      {/* There even when empty: a screen reader says only the changes to a region that it already knows. */}
      <p role="status">{isWaiting && place !== null && describe(place)}</p>
      {owner === 'queue' && <ResumeBot onPress={onResumeBot} />}
    </div>
  );
}

function ResumeBot({ onPress }: { onPress: Conversation['resumeBot'] }) {
  const { problem, run } = useRequest();

  return (
    <>
      <button type="button" class="link" onClick={() => run(onPress())}>
        {words.resumeBot}
      </button>
      {problem && <Problem text={problem} />}
    </>
  );
}
