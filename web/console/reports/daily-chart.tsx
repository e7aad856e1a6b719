import type { Report } from '../../../server/protocol/report.ts';
import { compact, extent, NO_FIGURE, whole } from '../format/numbers.ts';
import { date, duration, HOUR_MS, MINUTE_MS, SECOND_MS, shortDate, span } from '../format/time.ts';
import { Table } from '../ui/table.tsx';

type Day = Report['days'][number];

interface Series {
  name: string;
  of: Exclude<keyof Day, 'day'>;
  /** One of the `--chart-…` colours. */
  colour: number;
}

interface DailyChartProps {
  days: Day[];
  /** The series, largest first, since later ones are drawn over earlier ones. */
  series: Series[];
  unit?: keyof typeof UNITS;
}

/** The smallest of 2, 4, 6, 8, 10, 20… that is no less than the value, so that its half is whole too. */
function roundedUp(value: number): number {
  const step = 2 * 10 ** Math.max(0, Math.ceil(Math.log10(value)) - 1);
  return Math.max(1, Math.ceil(value / step)) * step;
}

function roundedUpTime(ms: number): number {
  const unitMs = [HOUR_MS, MINUTE_MS].find((unit) => ms > unit) ?? SECOND_MS;
  return roundedUp(ms / unitMs) * unitMs;
}

const UNITS = {
  count: { top: roundedUp, tick: compact, exact: whole },
  time: { top: roundedUpTime, tick: span, exact: duration },
};

/** A chart with a column for each day. Screen readers get its table instead. */
export function DailyChart({ days, series, unit = 'count' }: DailyChartProps) {
  const { top, tick, exact } = UNITS[unit];
  const largest = Math.max(0, ...days.flatMap((day) => series.map(({ of }) => day[of] ?? 0)));
  if (largest === 0) return <p class="no-figures">Nothing in this period.</p>;

  const ceiling = top(largest);
  const written = (value: number | null) => (value === null ? NO_FIGURE : exact(value));
  const painted = ({ colour }: Series) => ({ '--colour': `var(--chart-${colour})` });
  const labelled = [days[0], days[days.length >> 1], days.at(-1)].flatMap((day) => day?.day ?? []);

  return (
    <div>
      <div class="chart" aria-hidden="true">
        <div class="legend">
          {series.map((one) => (
            <span key={one.of} style={painted(one)}>
              {one.name}
            </span>
          ))}
        </div>
        <div class="ticks">
          {[ceiling, ceiling / 2, 0].map((value) => (
            <span key={value}>{tick(value)}</span>
          ))}
        </div>
        <div class="columns">
          {days.map((day, index) => (
            <div key={day.day} class={index < days.length / 2 ? 'early' : 'late'}>
              {series.map((one) => (
                <span key={one.of} style={{ ...painted(one), height: extent(day[one.of] ?? 0, ceiling) }} />
              ))}
              <p class="tip">
                <b>{date(day.day, 'UTC')}</b>
                {series.map(({ name, of }) => `\n${name}: ${written(day[of])}`)}
              </p>
            </div>
          ))}
        </div>
        <div class="dates">
          {labelled.map((day) => (
            <span key={day}>{shortDate(day, 'UTC')}</span>
          ))}
        </div>
      </div>

      <details class="disclosure">
        <summary>Show as a table</summary>
        <Table
          kind="numbers"
          columns={['Day', ...series.map(({ name }) => name)]}
          rows={days
            .toReversed()
            .map((day) => [date(day.day, 'UTC'), ...series.map(({ of }) => written(day[of]))])}
        />
      </details>
    </div>
  );
}
