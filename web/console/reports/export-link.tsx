import type { TableName } from '../../../server/protocol/report.ts';
import { addressOf } from '../service/client.ts';
import { Icon } from '../ui/icon.tsx';

interface ExportLinkProps {
  table: TableName;
  /** Completes "Export… as CSV", for screen readers. */
  what: string;
  days: number;
}

export function ExportLink({ table, what, days }: ExportLinkProps) {
  return (
    <a
      class="button quiet"
      href={addressOf('GET /reports/csv', { query: { table, days } })}
      aria-label={`Export ${what} as CSV`}
      download
    >
      <Icon name="down" />
      CSV
    </a>
  );
}
