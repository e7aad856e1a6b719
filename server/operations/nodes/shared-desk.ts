import type { Outbox } from '../../../fallbacks/outbox.ts';
import { openSharedRows, type SharedTable } from '../../../fallbacks/shared-rows.ts';
import type { Relay } from './relay.ts';
import type { ReplicaSet } from './replica-set.ts';

/** The outbox destination of shared rows. Erasure spares it: its batches carry tombstones and staff accounts. */
export const ROWS = 'rows';

/** The desk tables that nodes share. The others, such as the history of outages, are each node's own. */
export const TABLES: Record<string, SharedTable> = {
  accounts: {
    key: ['id'],
    others: ['email', 'name', 'role', 'password_hash'],
    isDeletionFinal: true,
    unique: 'email',
  },
  roles: { key: ['account_id'], others: ['role', 'at'] },
  departures: { key: ['account_id'], others: ['at'] },
  away: { key: ['account_id'], others: [] },
  sessions: { key: ['token_hash'], others: ['account_id', 'expires_at'], isDeletionFinal: true },
  reads: { key: ['staff_id', 'conversation_id'], others: ['up_to'] },
  saved_replies: { key: ['id'], others: ['title', 'text', 'tags', 'resolves'], isDeletionFinal: true },
  saved_views: { key: ['id'], others: ['owner_id', 'name', 'filter'], isDeletionFinal: true },
  edits: { key: ['file'], others: ['stamp', 'base', 'text'] },
  translations: { key: ['file'], others: ['original', 'language', 'base'] },
  uploaded_articles: { key: ['file'], others: ['stamp', 'document'] },
  added_sites: { key: ['address'], others: [] },
  site_reports: { key: ['address'], others: ['report'] },
  site_pages: { key: ['file', 'site'], others: ['url', 'title', 'stamp', 'document'] },
  tombstones: { key: ['name'], others: ['kind', 'at'] },
  mail_cursors: { key: ['mailbox'], others: ['started_at', 'uid_validity', 'last_uid', 'last_received_at'] },
  mail_taken: { key: ['id'], others: [] },
  accepted_losses: { key: ['id'], others: ['at', 'body'] },
  setting_revisions: { key: ['id'], others: ['at', 'by', 'changes'] },
  widget_sighting: { key: ['id'], others: ['origin'] },
  maintenance: { key: ['id'], others: ['from', 'until'], isDeletionFinal: true },
};

interface Parts {
  relay: Relay;
  replicaSet: ReplicaSet;
  outbox: Outbox;
}

/** Replicates the desk's tables between nodes. `send` passes on what has been written here since it last ran. */
export function shareDesk(path: string, node: string, { relay, replicaSet, outbox }: Parts) {
  const rows = openSharedRows(path, TABLES, node);
  relay.on('rows', (versions) => rows.merge(versions));
  outbox.route(ROWS, {
    breaker: replicaSet.breaker,
    batchSize: 1,
    deliver: ([payload = '']) => replicaSet.keepRows(JSON.parse(payload)),
  });

  const send = () =>
    rows.takeWritten((versions) => {
      outbox.add(ROWS, ROWS, JSON.stringify(versions));
      void relay.publish('rows', versions);
    });
  return { rows, send };
}
