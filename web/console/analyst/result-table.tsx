import type { Result } from '../../../server/protocol/analysis.ts';
import { counted } from '../format/numbers.ts';
import { addressOf } from '../service/client.ts';

/** A year or an order's number is not grouped. */
const GROUPED_FROM = 10_000;

const written = (cell: Result['rows'][number][number]) =>
  typeof cell === 'number'
    ? cell.toLocaleString(undefined, {
        maximumSignificantDigits: 15,
        useGrouping: Math.abs(cell) >= GROUPED_FROM,
      })
    : cell;

export function ResultTable({ analysisId, result }: { analysisId: string; result: Result }) {
  const { id, columns, rows, rowCount, isCut } = result;
  const alignments = columns.map((_, at) =>
    rows.some((row) => typeof row[at] === 'number') ? 'figure' : undefined,
  );
  const csv = addressOf('GET /analyses/:id/csv', { params: { id: analysisId }, query: { result: id } });

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <section class="result" aria-label={`Result ${id}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((name, at) => (
                <th class={alignments[at]}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells) => (
              <tr>
                {cells.map((cell, at) => (
                  <td class={alignments[at]}>{written(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="muted">
        {isCut ? `Cut at ${counted(rowCount, 'row')}` : counted(rowCount, 'row')}
        {rows.length < rowCount && `, of which the first ${rows.length} are shown`} ·{' '}
        <a href={csv} download>
          Export as CSV
        </a>
      </p>
    </>
  );
}
