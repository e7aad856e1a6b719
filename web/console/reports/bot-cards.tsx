/** The cards about the bot. */

import type { Report } from '../../../server/protocol/report.ts';
import { counted, share, whole } from '../format/numbers.ts';
import { WriteArticleLink } from '../knowledge/write-article-link.tsx';
import { Card } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { DailyChart } from './daily-chart.tsx';
import { ExportLink } from './export-link.tsx';
import { total } from './totals.ts';

export function BackupAnswers({ report }: { report: Report }) {
  const about = `${whole(total(report, 'fromBackup'))} of the bot's ${counted(total(report, 'answers'), 'answer')}.`;

  return (
    <Card
      title="Answers from backups"
      actions={<ExportLink table="days" what="the answers of each day" days={report.days.length} />}
      about={about}
    >
      <DailyChart
        days={report.days}
        series={[
          { name: 'All answers', of: 'answers', colour: 4 },
          { name: 'From a backup', of: 'fromBackup', colour: 2 },
        ]}
      />
    </Card>
  );
}

export function ModelUse({ report: { days, routes, models } }: { report: Report }) {
  const turns = routes.agent + routes.workflow;
  const about = `The agent ran ${counted(routes.agent, 'turn')} (${share(routes.agent, turns)}), and workflows ${whole(routes.workflow)}.`;

  return (
    <Card
      title="Model use"
      actions={<ExportLink table="models" what="the use of models" days={days.length} />}
      about={about}
    >
      <DailyChart days={days} series={[{ name: 'Tokens', of: 'tokens', colour: 3 }]} />
      {models.length > 0 && (
        <Table
          kind="numbers"
          columns={['Model', 'Calls', 'Tokens in', 'Tokens out']}
          rows={models.map(({ name, calls, inputTokens, outputTokens }) => [
            name,
            ...[calls, inputTokens, outputTokens].map(whole),
          ])}
        />
      )}
    </Card>
  );
}

export function Unanswered({ report: { days, unanswered } }: { report: Report }) {
  return (
    <Card
      title="Unanswered questions"
      actions={<ExportLink table="unanswered" what="the questions" days={days.length} />}
      about="The most frequent that no help article answers yet."
    >
      {unanswered.length === 0 && <p class="muted">There were none.</p>}
      <ul class="records">
        {unanswered.map(({ question, count }) => (
          <li key={question}>
            <p class="grows">{question}</p>
            <small>{count === 1 ? 'Once' : counted(count, 'time')}</small>
            <WriteArticleLink question={question} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
