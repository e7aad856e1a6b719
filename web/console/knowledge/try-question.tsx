import { TrialReply } from '../trial/trial-reply.tsx';
import { type TrialTurn, useTrial } from '../trial/use-trial.ts';
import { Form } from '../ui/form.tsx';
import { Card, Page } from '../ui/page.tsx';
import { RecentlyUnanswered } from './recently-unanswered.tsx';
import { WriteArticleLink } from './write-article-link.tsx';

/** Whether the bot searched the articles and quoted none. Otherwise a new one would not change its reply. */
const lacksArticle = ({ reply, trace }: TrialTurn) =>
  !reply.citations?.length &&
  trace.steps.some((step) => step.kind === 'tool' && step.name === 'search_knowledge');

export function TryQuestion() {
  const {
    turns: [turn],
    start,
  } = useTrial();

  return (
    <Page
      title="Try a question"
      about="See the reply that a guest would get. Nothing is stored, changed or sent."
    >
      <div class="one-line">
        <Form action="Try it" onSubmit={(field) => start(field('question').trim())}>
          <input
            name="question"
            aria-label="Question"
            placeholder="Can I return a sale item?"
            autocomplete="off"
            required
          />
        </Form>
      </div>
      <div aria-live="polite">
        {turn && (
          <Card
            title="The bot's reply"
            actions={lacksArticle(turn) && <WriteArticleLink question={turn.question} />}
          >
            <TrialReply key={turn.id} turn={turn} />
          </Card>
        )}
      </div>
      <RecentlyUnanswered />
    </Page>
  );
}
