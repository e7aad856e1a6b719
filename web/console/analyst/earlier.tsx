import type { AnalysisView } from '../../../server/protocol/analysis.ts';
import { Link } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { Card } from '../ui/page.tsx';
import { AnswerText } from './answer-text.tsx';

export function Earlier({ earlier }: Pick<AnalysisView, 'earlier'>) {
  if (earlier.length === 0) return null;

  return (
    <Card title="Earlier questions">
      <ol class="records earlier">
        {earlier.map(({ id, question, answer }) => (
          <li key={id}>
            <Link class="written" href={paths.analyst(id)}>
              {question}
            </Link>
            <AnswerText text={answer} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
