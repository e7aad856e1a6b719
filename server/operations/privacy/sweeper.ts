import { setImmediate as nextTick, setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Breaker } from '../../../fallbacks/breaker.ts';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { MongoSettings } from '../../../fallbacks/clients/mongo.ts';
import { retryForever } from '../../../fallbacks/retry-forever.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import type { Nodes } from '../../conversations/nodes.ts';
import { type Archived, openArchived } from './archived.ts';
import { ConversationFinder, readJournal } from './conversation-finder.ts';
import { redactOrMarkHere, redactOrMarkInArchive } from './mentions.ts';
import {
  emptyLogs,
  eraseConversations,
  eraseCopies,
  eraseOriginals,
  type PersonalDataStores,
  removeRemnants,
} from './personal-data-stores.ts';
import { expire } from './retention.ts';
import { retentionClock } from './retention-clock.ts';

const LOOK_EVERY_MS = 500;
const EXPIRE_EVERY_MS = 6 * 3_600_000;

interface Parts {
  stores: PersonalDataStores;
  conversations: Conversations;
  nodes: Nodes;
  archive: { settings: MongoSettings; breaker: Breaker } | undefined;
  retentionDays: number | undefined;
  /** The analyst, whose results are dropped at an erasure, as they may hold anyone's orders. */
  analyst: { forgetAll(): Promise<void> };
  /** Staff's trials of the bot, which are dropped for the same reason. */
  trials: { forgetAll(): void };
  log: Logger;
}

/**
 * Erases what has a tombstone, whether a command, another node or retention set it. It repeats what a command has done
 * itself, because the service may have been writing the same data at that moment.
 */
export function startSweeper({
  stores,
  conversations,
  nodes,
  archive,
  retentionDays,
  analyst,
  trials,
  log,
}: Parts) {
  const { journal, tombstones } = stores;
  const stopping = new AbortController();
  const { signal } = stopping;
  // The last run may have ended between an erasure and the emptying of the logs.
  let areLogsClean = tombstones.isEmpty();
  let mayHaveRemnants = tombstones.hasPersonSince(1);
  let nextRetentionAt = 0;
  const retentionTime = retentionClock(stores.database);

  const newFinder = () => new ConversationFinder((term, atMs) => tombstones.covers(term, atMs));

  /** The conversations that got events from before an erasure after it was swept, from another node or the archive. */
  const late = new Set<string>();
  const isLate = ({ node, at }: ConversationEvent) =>
    node !== journal.node && tombstones.hasPersonSince(Date.parse(at));

  async function inArchive(work: (archived: Archived) => Promise<void>): Promise<void> {
    if (!archive) return;
    await archive.breaker.untilUp(signal);
    const archived = await openArchived(archive.settings);
    await work(archived).finally(() => archived.close());
  }

  async function sweepHere(): Promise<void> {
    const due = tombstones.due('here');
    if (!due) return;

    await eraseConversations(stores, due.conversationIds);
    for (const conversationId of due.conversationIds) conversations.emit('erased', conversationId);
    if (due.hasPeople) {
      trials.forgetAll();
      await analyst.forgetAll();
      const finder = newFinder();
      await readJournal(journal, (event) =>
        event.isRedacted ? finder.conversationIds.add(event.conversationId) : finder.see(event),
      );
      await redactOrMarkHere(stores, finder.conversationIds);
      await eraseCopies(stores);
      mayHaveRemnants = true;
    }
    tombstones.markSwept('here', due);
    areLogsClean = false;
  }

  async function sweepLate(): Promise<void> {
    for (const conversationId of [...late]) {
      late.delete(conversationId);
      await nextTick();
      const finder = newFinder();
      for (const event of journal.all(conversationId)) finder.see(event);
      if (finder.conversationIds.size === 0) continue;

      await redactOrMarkHere(stores, [conversationId]).catch((error) => {
        late.add(conversationId);
        throw error;
      });
      [areLogsClean, mayHaveRemnants] = [false, true];
    }
  }

  /** Erases from the primary, but only after the backup, or the primary would seem to have lost those orders. */
  async function sweepPrimary(): Promise<void> {
    if (!tombstones.due('here') && (await eraseOriginals(stores)))
      [areLogsClean, mayHaveRemnants] = [false, true];
  }

  async function sweepLogs(): Promise<void> {
    if (!areLogsClean) areLogsClean = emptyLogs(stores);
    if (!areLogsClean || !mayHaveRemnants || tombstones.due('here')) return;

    mayHaveRemnants = false;
    const isRewritten = await removeRemnants(stores, signal).catch((error) => {
      mayHaveRemnants = true;
      throw error;
    });
    if (isRewritten) areLogsClean = false;
  }

  async function sweepArchive(): Promise<void> {
    const due = tombstones.due('archive');
    // Until it has been swept here, the outbox may still deliver what is to go.
    if (!due || (due.hasPeople && tombstones.due('here'))) return;

    await inArchive(async (archived) => {
      await archived.erase(due.conversationIds);
      if (due.hasPeople) {
        const finder = newFinder();
        await readJournal(
          journal,
          (event) => event.isRedacted && finder.conversationIds.add(event.conversationId),
        );
        await archived.read((event) => finder.see(event));
        await redactOrMarkInArchive(stores, archived, finder.conversationIds);
      }
      tombstones.markSwept('archive', due);
    });
  }

  /** Gives idle conversations tombstones. Only the leader does, as only it is sure to have their latest events. */
  async function applyRetention(): Promise<void> {
    if (!retentionDays) return;
    const nowMs = retentionTime();
    if (!nodes.isLeader() || performance.now() < nextRetentionAt) return;

    const judge = (archived?: Archived) => expire(retentionDays, nowMs, { stores, nodes, archived, signal });
    await (archive ? inArchive(judge) : judge());
    nextRetentionAt = performance.now() + EXPIRE_EVERY_MS;
  }

  async function repeat(step: () => Promise<void>): Promise<void> {
    const onFailure = (error: Error) =>
      log.warn({ cause: causeOf(error) }, 'an erasure is not finished; still trying');
    while (!signal.aborted) {
      await retryForever(step, { signal, maxWaitMs: 30_000, onFailure });
      await wait(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
    }
  }

  // Apart, so that an archive that is down or a file that is being read holds up nothing else.
  for (const step of [applyRetention, sweepHere, sweepLate, sweepPrimary, sweepLogs]) void repeat(step);
  if (archive) void repeat(sweepArchive);
  return {
    noteEvents(conversationId: string, events: ConversationEvent[]): void {
      if (events.some(isLate)) late.add(conversationId);
    },
    noteRestored(conversationId: string): void {
      if (tombstones.hasPersonSince(1)) late.add(conversationId);
    },
    stop: () => stopping.abort(),
  };
}
