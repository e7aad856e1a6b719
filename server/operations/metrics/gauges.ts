/** Gauges of the service's current state. They are read for each scrape, so they cost a turn nothing. */
import { Gauge, type Registry } from 'prom-client';
import type { Conversations } from '../../conversations/conversations.ts';
import type { Status } from '../../protocol/status.ts';

/** How much of the queue is read for the longest wait. It is in order of handoff, so that is near the front. */
const QUEUE_READ = 50;

export interface Gauged {
  conversations: Conversations;
  status: () => Status;
  connections: () => { customers: number; staff: number };
}

const secondsSince = (atMs: number) => Math.max(Date.now() - atMs, 0) / 1_000;

function longestWaitSeconds(conversations: Conversations): number {
  const front = conversations.journal.lists.queue(QUEUE_READ);
  const owedSince = front.flatMap((id) => conversations.state(id).case?.owedSinceMs ?? []);
  return Math.max(0, ...owedSince.map(secondsSince));
}

/** Gives the function that brings the gauges up to date. */
export function stateGauges(registry: Registry, { conversations, status, connections }: Gauged): () => void {
  const gauge = <Label extends string = never>(name: string, help: string, ...labelNames: Label[]) =>
    new Gauge({ name: `holdline_${name}`, help, labelNames, registers: [registry] });

  const sourceUp = gauge('source_up', '1 while a source is up, and 0 while it is down.', 'source', 'role');
  const backupOrders = gauge('backup_orders', 'Orders in the backup store.');
  const backupAge = gauge('backup_age_seconds', 'Age of the data in the backup store.');
  const outboxPending = gauge('outbox_pending', 'Writes that wait to be delivered.');
  const queueLength = gauge('queue_length', 'Conversations that wait for a person.');
  const oldestWait = gauge('queue_oldest_wait_seconds', 'The longest wait in the queue.');
  const changesWaiting = gauge(
    'changes_waiting',
    'Changes that wait for staff or for their system.',
    'waits_for',
  );
  const tokensToday = gauge('tokens_today', 'Tokens spent today.');
  const tokensPerDay = gauge('tokens_per_day', 'The setting tokens.perDay.');
  const connected = gauge('connections', 'Open sockets.', 'client');

  return () => {
    const { sources, backup, outbox, tokens } = status();
    for (const { name, role, state } of sources) sourceUp.set({ source: name, role }, Number(state === 'up'));
    backupOrders.set(backup.orders);
    // An age of 0 would pass for a fresh copy.
    if (backup.asOf === null) backupAge.remove();
    else backupAge.set(secondsSince(Date.parse(backup.asOf)));
    outboxPending.set(outbox.pending);
    tokensToday.set(tokens.today);
    tokensPerDay.set(tokens.perDay);

    const { lists, actions } = conversations.journal;
    queueLength.set(lists.count('waiting'));
    oldestWait.set(longestWaitSeconds(conversations));
    changesWaiting.set({ waits_for: 'staff' }, actions.count('todo'));
    changesWaiting.set({ waits_for: 'system' }, actions.count('queued'));

    for (const [client, count] of Object.entries(connections())) connected.set({ client }, count);
  };
}
