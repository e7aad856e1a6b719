import { useState } from 'preact/hooks';
import type { Breakdown, Dimension, Figures } from '../../../server/protocol/report.ts';
import { NO_FIGURE, share, whole } from '../format/numbers.ts';
import { useQuery } from '../service/use-resource.ts';
import { Segments } from '../ui/fields.tsx';
import { Card } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { ExportLink } from './export-link.tsx';
import { took } from './totals.ts';

const MAX_ROWS = 50;

const DIMENSIONS: Record<Dimension, { name: string; about: string }> = {
  person: {
    name: 'Person',
    about: 'A conversation counts for whoever had it last, and a reply for its writer.',
  },
  tag: { name: 'Tag', about: 'A conversation counts under each of its tags, and once in the total.' },
  channel: { name: 'Channel', about: 'A conversation counts where it began.' },
};

const OPTIONS = (Object.keys(DIMENSIONS) as Dimension[]).map((value) => ({
  value,
  name: DIMENSIONS[value].name,
}));

const COLUMNS: [name: string, write: (figures: Figures) => string][] = [
  ['Conversations', ({ conversations }) => whole(conversations)],
  ['Replies', ({ replies }) => whole(replies)],
  ['First reply', ({ firstReply }) => took(firstReply.medianMs)],
  ['In time', ({ target }) => share(target.met, target.owed)],
  ['Resolved', ({ resolution }) => whole(resolution.count)],
  ['Resolved in', ({ resolution }) => took(resolution.medianMs)],
  [
    'Rating',
    ({ ratings: { mean, count } }) => (mean === null ? NO_FIGURE : `${mean.toFixed(1)} (${whole(count)})`),
  ],
];

export function BreakdownCard({ days }: { days: number }) {
  const [by, setBy] = useState<Dimension>('person');
  const breakdown = useQuery('GET /reports/breakdown', { query: { by, days } });

  return (
    <Card
      title={`By ${by}`}
      about={DIMENSIONS[by].about}
      actions={
        <div class="actions">
          <Segments label="Group by" options={OPTIONS} chosen={by} onChoose={setBy} />
          <ExportLink table={by} what={`the figures by ${by}`} days={days} />
        </div>
      }
    >
      <Loaded resource={breakdown} what="the figures">
        {(loaded) => <Rows heading={DIMENSIONS[by].name} breakdown={loaded} />}
      </Loaded>
    </Card>
  );
}

function Rows({ heading, breakdown: { rows, total } }: { heading: string; breakdown: Breakdown }) {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <section class="breakdown" aria-label="Figures" tabIndex={0}>
        <table class="numbers">
          <thead>
            <tr>
              <th>{heading}</th>
              {COLUMNS.map(([name]) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, MAX_ROWS).map((row) => (
              <Row key={row.key} name={row.name} figures={row} />
            ))}
          </tbody>
          <tfoot>
            <Row name="All" figures={total} />
          </tfoot>
        </table>
      </section>
      <small>
        Times are medians. In time is the share of awaited replies that met the reply-time target.
        {rows.length > MAX_ROWS && ` The export has all ${whole(rows.length)} rows.`}
      </small>
    </>
  );
}

function Row({ name, figures }: { name: string; figures: Figures }) {
  return (
    <tr>
      <td>
        <bdi>{name}</bdi>
      </td>
      {COLUMNS.map(([column, write]) => (
        <td key={column}>{write(figures)}</td>
      ))}
    </tr>
  );
}
