/** The cards about customers and staff. */

import type { HandoffKind } from '../../../server/protocol/desk.ts';
import type { Report } from '../../../server/protocol/report.ts';
import { Link } from '../browser/router.tsx';
import { HANDOFF_NAMES } from '../format/names.ts';
import { counted, NO_FIGURE, share, sum, whole } from '../format/numbers.ts';
import { shortDate } from '../format/time.ts';
import { paths } from '../paths.ts';
import { Stars } from '../ui/marks.tsx';
import { Card, Figure } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';
import { Bars } from './bars.tsx';
import { DailyChart } from './daily-chart.tsx';
import { ExportLink } from './export-link.tsx';
import { meanRating, took, total } from './totals.ts';

export function Headlines({ report }: { report: Report }) {
  const { outcomes, responseTimes, ratings } = report;
  const all = sum(Object.values(outcomes));

  return (
    <dl class="figures">
      <Figure name="Conversations" value={whole(total(report, 'conversations'))}>
        {counted(total(report, 'messages'), 'message')} from customers
      </Figure>
      <Figure name="Confirmed by the customer" value={share(outcomes.confirmed, all)}>
        {share(outcomes.left, all)} left without saying
      </Figure>
      <Figure name="First reply by a person" value={took(responseTimes.firstReply.medianMs)}>
        The median, after a handoff
      </Figure>
      <Figure name="Rating" value={meanRating(report)?.toFixed(1) ?? NO_FIGURE}>
        Out of 5, from {counted(sum(ratings.counts), 'rating')}
      </Figure>
    </dl>
  );
}

export function Volume({ report }: { report: Report }) {
  return (
    <Card
      title="Volume"
      actions={<ExportLink table="days" what="the days" days={report.days.length} />}
      about="A customer who returns after six hours, or after a resolution, counts again."
    >
      <DailyChart
        days={report.days}
        series={[
          { name: 'Conversations', of: 'conversations', colour: 1 },
          { name: 'Handoffs', of: 'handoffs', colour: 2 },
        ]}
      />
    </Card>
  );
}

export function Outcomes({ report: { days, outcomes } }: { report: Report }) {
  return (
    <Card
      title="Outcomes"
      actions={<ExportLink table="outcomes" what="the outcomes" days={days.length} />}
      about="Silence is not counted as success."
    >
      <Bars
        bars={[
          {
            name: 'Confirmed',
            about: 'The bot answered, and the customer approved',
            value: outcomes.confirmed,
          },
          { name: 'Resolved by staff', about: 'A person closed it', value: outcomes.resolved, colour: 3 },
          {
            name: 'Answered by staff',
            about: 'A person replied, and gave it back',
            value: outcomes.answered,
            colour: 3,
          },
          {
            name: 'Customer left',
            about: 'Silent for half an hour after the bot',
            value: outcomes.left,
            colour: 2,
          },
          { name: 'Still open', value: outcomes.open, colour: 4 },
        ]}
      />
    </Card>
  );
}

export function Handoffs({ report }: { report: Report }) {
  const kinds = Object.keys(HANDOFF_NAMES) as HandoffKind[];
  const bars = kinds.map((kind) => ({ name: HANDOFF_NAMES[kind], value: report.handoffs[kind], colour: 2 }));

  return (
    <Card
      title="Handoffs by reason"
      actions={<ExportLink table="handoffs" what="the handoffs" days={report.days.length} />}
      about={`${counted(total(report, 'handoffs'), 'handoff')} to a person.`}
    >
      <Bars bars={bars.sort((a, b) => b.value - a.value)} />
    </Card>
  );
}

export function ResponseTimes({ report: { days, responseTimes } }: { report: Report }) {
  const rows = [
    { name: 'The bot', ...responseTimes.bot },
    { name: 'A person, first reply', ...responseTimes.firstReply },
    { name: 'A person, later replies', ...responseTimes.laterReplies },
  ];

  return (
    <Card
      title="Response times"
      actions={<ExportLink table="times" what="the response times" days={days.length} />}
    >
      <Table
        kind="numbers"
        columns={['From', 'Replies', 'Median', '9 in 10 within']}
        rows={rows.map(({ name, count, medianMs, p90Ms }) => [
          name,
          whole(count),
          took(medianMs),
          took(p90Ms),
        ])}
      />
      <DailyChart
        days={days}
        unit="time"
        series={[{ name: 'Median first reply', of: 'firstReplyMs', colour: 3 }]}
      />
    </Card>
  );
}

export function Ratings({ report: { days, ratings } }: { report: Report }) {
  return (
    <Card title="Ratings" actions={<ExportLink table="ratings" what="the ratings" days={days.length} />}>
      <Bars
        bars={ratings.counts.map((value, index) => ({ name: counted(index + 1, 'star'), value })).reverse()}
      />
      {ratings.comments.length > 0 && (
        <ul class="comments" aria-label="Latest comments">
          {ratings.comments.map(({ conversationId, at, score, comment }) => (
            <li key={conversationId + at}>
              <Stars score={score} />
              <Link href={paths.conversation(conversationId, 'resolved')}>{comment}</Link>
              <small>{shortDate(at)}</small>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
