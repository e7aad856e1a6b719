import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useEvent } from '../service/use-event.ts';
import { useQuery } from '../service/use-resource.ts';
import { Callout } from '../ui/marks.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { Analysis } from './analysis.tsx';
import { QuestionForm } from './question-form.tsx';
import { StateBadge } from './state-badge.tsx';
import { Uploads } from './uploads.tsx';

export function Analyst({ openId }: { openId?: string }) {
  const { isAdmin, hasModel } = useDesk();
  if (!isAdmin) return <Empty icon="lock" title="The analyst is for admins" />;
  if (openId) return <Analysis key={openId} id={openId} />;

  return (
    <Page
      title="Analyst"
      about="Ask about your files, your orders and your conversations. It can change nothing."
    >
      {hasModel ? (
        <div class="card">
          <QuestionForm
            label="Question"
            placeholder="Which orders have been processing for more than a week?"
          />
        </div>
      ) : (
        <Callout>
          The analyst needs a model. Set <code>OPENAI_API_KEY</code>, or <code>OPENAI_BASE_URL</code> and{' '}
          <code>OPENAI_MODEL</code>, and restart Holdline.
        </Callout>
      )}
      <Uploads />
      <Recent />
    </Page>
  );
}

function Recent() {
  const recent = useQuery('GET /analyses');
  useEvent('analysis:changed', recent.reload);
  if (!recent.data?.analyses.length) return null;

  return (
    <Card title="Recent questions" about="Kept for a day, or until Holdline restarts.">
      <ul class="records">
        {recent.data.analyses.map(({ id, question, state }) => (
          <li key={id}>
            <Link class="grows" href={paths.analyst(id)}>
              {question}
            </Link>
            <StateBadge state={state} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
