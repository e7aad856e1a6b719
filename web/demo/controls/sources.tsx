import type { Status } from '../../../server/protocol/status.ts';

type Source = Status['sources'][number];

const TITLES: Record<Source['role'], string> = {
  primary: 'Order database',
  backup: 'Backup',
  products: 'Products',
  archive: 'Chat archive',
  email: 'Outgoing email',
  mailbox: 'Incoming email',
  embeddings: 'Embeddings',
  model: 'Model',
  tool: 'Tool',
  relay: 'Link between nodes',
  record: 'Record shared by nodes',
};

function age(instant: string): string {
  const seconds = Math.max(0, Math.round((Date.now() - Date.parse(instant)) / 1_000));
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

function detailOf({ name, role }: Source, { backup }: Status): string {
  if (role === 'primary') return name;
  if (role !== 'backup') return '';
  return backup.asOf ? `${backup.orders} orders, ${age(backup.asOf)} old` : 'making its first copy';
}

export function Sources({ status }: { status: Status }) {
  return (
    <ul class="readout" aria-label="Sources">
      {status.sources.map((source) => (
        <li key={source.name} title={source.cause}>
          <b>{TITLES[source.role]}</b> <span class="detail">{detailOf(source, status)}</span>{' '}
          {source.state === 'up' ? (
            <span class="verdict good">up</span>
          ) : (
            <span class="verdict bad">down for {age(source.since)}</span>
          )}
        </li>
      ))}
      <li>
        <b>Outbox</b> <span class="detail">writes to deliver</span>{' '}
        <span class={`verdict ${status.outbox.pending > 0 ? 'wary' : ''}`}>{status.outbox.pending}</span>
      </li>
    </ul>
  );
}
