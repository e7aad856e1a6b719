import { useState } from 'preact/hooks';
import type { ReplyOf } from '../../../server/protocol/api.ts';
import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { Attempts } from '../trace/attempts.tsx';
import { Form } from '../ui/form.tsx';
import { Badge } from '../ui/marks.tsx';
import { Card, Page } from '../ui/page.tsx';
import { WrittenText } from '../ui/written-text.tsx';
import { RecentlyUnanswered } from './recently-unanswered.tsx';
import { WriteArticleLink } from './write-article-link.tsx';

type Result = ReplyOf<'GET /passages'> & { question: string };

export function TryQuestion() {
  const { call } = useDesk();
  const [result, setResult] = useState<Result>();

  async function ask(field: (name: string) => string): Promise<void> {
    const question = field('question').trim();
    setResult({ question, ...(await call('GET /passages', { query: { q: question } })) });
  }

  return (
    <Page title="Try a question" about="See what the bot would find, as a customer might ask it.">
      <div class="one-line">
        <Form action="Try it" onSubmit={ask}>
          <input
            name="question"
            aria-label="Question"
            placeholder="Can I return a sale item?"
            autocomplete="off"
            required
          />
        </Form>
      </div>
      {result && <Passages result={result} />}
      <RecentlyUnanswered />
    </Page>
  );
}

function Passages({ result: { question, passages, attempts } }: { result: Result }) {
  const isAnswered = passages.some(({ fits }) => fits);
  const unanswered =
    passages.length > 0 ? 'Nothing is close enough to quote without a model.' : 'No article matches.';

  return (
    <Card
      title="What the bot would find"
      about={isAnswered ? 'Best first.' : unanswered}
      actions={!isAnswered && <WriteArticleLink question={question} />}
    >
      <Attempts attempts={attempts.filter(({ cause }) => cause)} />
      <ol class="records passages">
        {passages.map(({ title, file, text, fits }) => (
          <li>
            <Link class="grows" href={paths.article(file)}>
              {title}
            </Link>
            <Badge tone={fits ? 'good' : 'neutral'}>
              {fits ? 'Close enough to quote' : 'Only a model would use it'}
            </Badge>
            <WrittenText text={text} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
