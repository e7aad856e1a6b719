import type { Standing } from '../../../server/protocol/chat.ts';
import { useChat } from './context.ts';
import { LineForm } from './line-form.tsx';
import { ProblemNote } from './problem-note.tsx';
import { useRequest } from './use-request.ts';

export function CodeForm({ email, expiresAt }: NonNullable<Standing['code']>) {
  const { conversation, words } = useChat();
  const { problem, runAlone } = useRequest();

  // A second email would void the first one's code.
  const renew = (event: MouseEvent) => event.detail < 2 && runAlone(() => conversation.requestCode(email));

  return (
    <div class="prompt">
      {/* A new code leaves the last one's problem behind. */}
      <LineForm
        key={expiresAt}
        field="code"
        label={words.code}
        action={words.submitCode}
        malformed={words.badCode}
        onSubmit={conversation.submitCode}
      />
      <button type="button" class="link" onClick={renew}>
        {words.newCode}
      </button>
      <ProblemNote problem={problem}>{problem === 'rate_limited' && words.tooManyCodes}</ProblemNote>
    </div>
  );
}
