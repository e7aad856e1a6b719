import { navigate } from '../browser/router.tsx';
import { paths } from '../paths.ts';
import { useDesk } from '../service/desk.ts';
import { useQuery } from '../service/use-resource.ts';
import { Segments } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { BackupAnswers, ModelUse, Unanswered } from './bot-cards.tsx';
import { BreakdownCard } from './breakdown.tsx';
import { Handoffs, Headlines, Outcomes, Ratings, ResponseTimes, Volume } from './desk-cards.tsx';

const PERIODS = [
  { value: 7, name: '7 days' },
  { value: 30, name: '30 days' },
  { value: 90, name: '90 days' },
  { value: 365, name: 'Year' },
];

const USUAL_DAYS = 30;

export function Reports({ days: wanted }: { days: number }) {
  const { shop } = useDesk();
  const days = PERIODS.some(({ value }) => value === wanted) ? wanted : USUAL_DAYS;
  const figures = useQuery('GET /reports', { query: { days } });

  return (
    <Page
      title="Reports"
      about={`The past ${days} days, counted in ${shop.timeZone}.`}
      actions={
        <Segments
          label="Period"
          options={PERIODS}
          chosen={days}
          onChoose={(value) => navigate(paths.reports(value))}
        />
      }
    >
      <Loaded resource={figures} what="the report">
        {(report) =>
          report.days.every((day) => day.conversations + day.messages + day.answers === 0) ? (
            <Empty icon="chart" title="No conversations in this period">
              Figures appear here as soon as a customer writes.
            </Empty>
          ) : (
            <>
              <Headlines report={report} />
              <Volume report={report} />
              <BreakdownCard days={days} />
              <div class="pairs">
                <Outcomes report={report} />
                <Handoffs report={report} />
                <ResponseTimes report={report} />
                <Ratings report={report} />
                <BackupAnswers report={report} />
                <ModelUse report={report} />
              </div>
              <Unanswered report={report} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
