/** Handles the conversations that name an erased customer: their own are erased, and other people's are redacted. */

import { setImmediate as nextTick } from 'node:timers/promises';
import { tryOr } from '../../../fallbacks/try-or.ts';
import type { Order } from '../../../tools/orders/order.ts';
import { attachedTo } from '../../conversations/attachments/attached.ts';
import { inOrder } from '../../conversations/event-id.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { ARCHIVE } from '../../conversations/journal.ts';
import { ROWS } from '../nodes/shared-desk.ts';
import type { Archived } from './archived.ts';
import { ownersOf } from './owners.ts';
import type { PersonalDataStores } from './personal-data-stores.ts';
import { Redaction } from './redaction.ts';

/** Gives a conversation a tombstone if its owner has been erased. Returns whether it has one. */
function markIfErased({ tombstones }: PersonalDataStores, id: string, events: ConversationEvent[]): boolean {
  if (ownersOf(inOrder(events)).some(([term, sinceMs]) => tombstones.covers(term, sinceMs)))
    tombstones.addConversations([id]);
  return tombstones.hasConversation(id);
}

/** The orders of a conversation's owner; none if the backup cannot be read, which must not hold up an erasure. */
function ownOrdersOf({ backup }: PersonalDataStores, events: ConversationEvent[]): Order[] {
  const terms = new Set(ownersOf(inOrder(events)).map(([term]) => term));
  const copies = terms.size > 0 ? tryOr(() => backup.find([...terms]), []) : [];
  return copies.map(({ record }) => record);
}

const redactionOf = (stores: PersonalDataStores, events: ConversationEvent[]) =>
  new Redaction(events, (term, atMs) => stores.tombstones.covers(term, atMs), ownOrdersOf(stores, events));

/** The ids of the files that no event carries any more, once `changed` have replaced theirs. */
function droppedFiles(events: ConversationEvent[], changed: ConversationEvent[]): string[] {
  const after = new Map([...events, ...changed].map((event) => [event.id, event]));
  const kept = new Set([...after.values()].flatMap(attachedTo).map(({ id }) => id));
  return events.flatMap(attachedTo).flatMap(({ id }) => (kept.has(id) ? [] : [id]));
}

function redactHere(stores: PersonalDataStores, id: string): void {
  const { journal, outbox, files } = stores;
  const events = journal.all(id);
  const redaction = redactionOf(stores, events);
  const changed = redaction.changedEvents();
  if (changed.length === 0) return;

  for (const fileId of droppedFiles(events, changed)) files.eraseOne(fileId);
  journal.rewrite(id, changed);
  for (const event of changed) for (const file of attachedTo(event)) files.rename(file);

  outbox.rewrite([id], { except: ROWS }, ({ destination, payload }) => {
    if (!payload.startsWith('{')) return payload;
    const sent = JSON.parse(payload);
    return JSON.stringify(
      destination === ARCHIVE
        ? (changed.find((event) => event.id === sent.id) ?? sent)
        : redaction.value(sent, Date.parse(sent.timestamp) || 0),
    );
  });
}

/** Redacts each conversation in the journal, or gives it a tombstone for later erasure. Safe to repeat. */
export async function redactOrMarkHere(stores: PersonalDataStores, ids: Iterable<string>): Promise<void> {
  const { database, journal, insights } = stores;
  const redacted: string[] = [];

  for (const id of ids) {
    if (markIfErased(stores, id, journal.all(id))) continue;
    database.transaction(() => redactHere(stores, id)).immediate();
    // Also if an earlier try changed the journal, since that may have ended before it came to the index.
    if (journal.all(id).some(({ isRedacted }) => isRedacted)) redacted.push(id);
    await nextTick();
  }
  await insights.refresh(redacted);
}

/** Redacts each conversation in the archive, or gives it a tombstone for later erasure. */
export async function redactOrMarkInArchive(
  stores: PersonalDataStores,
  archived: Archived,
  ids: Iterable<string>,
): Promise<void> {
  for (const id of ids) {
    const events = await archived.events(id);
    const here = stores.journal.all(id);
    if (markIfErased(stores, id, [...here, ...events])) continue;

    // The archive may hold a name, and not yet the later message that showed whose it is.
    const intact = new Set(events.filter(({ isRedacted }) => !isRedacted).map((event) => event.id));
    const redactedHere = here.filter((event) => event.isRedacted && intact.has(event.id));
    const changed = inOrder([...redactedHere, ...redactionOf(stores, events).changedEvents()]);
    // The files go first, since nothing names them after the rewrite.
    await archived.eraseFiles(droppedFiles(events, changed));
    await archived.rewrite(changed);
  }
}
