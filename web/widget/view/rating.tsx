import { useChat } from './context.ts';
import { Icon } from './icon.tsx';
import { LineForm } from './line-form.tsx';
import { ProblemNote } from './problem-note.tsx';
import { useRequest } from './use-request.ts';

const SCORES = [1, 2, 3, 4, 5];

export function Rating() {
  const { state, conversation, words } = useChat();
  const { problem, run } = useRequest();
  const given = state.standing.rating;
  const hasComment = state.comment !== null;

  return (
    <fieldset class="prompt rating" aria-label={words.rating}>
      {/* Not radio buttons: arrow keys would send every score on the way to the one that is meant. */}
      <div class="scores">
        {SCORES.map((score) => (
          <button
            key={score}
            type="button"
            class={given && score <= given ? 'score reached' : 'score'}
            aria-label={words.score(score)}
            aria-pressed={score === given}
            onClick={() => run(conversation.rate(score))}
          >
            <Icon name="star" />
          </button>
        ))}
      </div>
      <p role="status">{given ? words.rated(given, hasComment) : words.ratingScale}</p>
      <ProblemNote problem={problem} />

      {given && !hasComment && (
        <LineForm
          field="comment"
          label={words.comment}
          action={words.addComment}
          onSubmit={(comment) => conversation.rate(given, comment)}
        />
      )}
    </fieldset>
  );
}
