import type { Result } from '../../../server/protocol/analysis.ts';
import { counted } from '../format/numbers.ts';
import { addressOf } from '../service/client.ts';
import { columnOf, isLong } from './cells.ts';

export function ResultTable({ analysisId, result }: { analysisId: string; result: Result }) {
  const { id, rows, rowCount, isCut } = result;
  const columns = result.columns.map((name, at) =>
    columnOf(
      name,
      rows.map((row) => row[at] ?? null),
    ),
  );
  const csv = addressOf('GET /analyses/:id/csv', { params: { id: analysisId }, query: { result: id } });

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <section class="result" aria-label={`Result ${id}`} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(({ name, alignment }) => (
                <th class={alignment}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells) => (
              <tr>
                {columns.map(({ alignment, write }, at) => (
                  <td class={isLong(cells[at]) ? 'long' : alignment}>{write(cells[at])}</td>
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
