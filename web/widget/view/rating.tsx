import type { Conversation } from '../chat/conversation.ts';
import { words } from '../words.ts';
import { Icon } from './icon.tsx';
import { LineForm } from './line-form.tsx';
import { Problem } from './problem.tsx';
import { useRequest } from './use-request.ts';

interface RatingProps {
  given: number | null;
  hasComment: boolean;
  onRate: Conversation['rate'];
}

const SCORES = [1, 2, 3, 4, 5];

export function Rating({ given, hasComment, onRate }: RatingProps) {
  const { problem, run } = useRequest();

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
            onClick={() => run(onRate(score))}
          >
            <Icon name="star" />
          </button>
        ))}
      </div>
      <p role="status">{given ? words.rated(given, hasComment) : words.ratingScale}</p>
      {problem && <Problem text={problem} />}

      {given && !hasComment && (
        <LineForm
          kind="text"
          label={words.comment}
          action={words.addComment}
          onSubmit={(comment) => onRate(given, comment)}
        />
      )}
    </fieldset>
  );
}
