import { setTimeout as wait } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { causeOf } from '../../fallbacks/cause.ts';
import type { MongoSettings } from '../../fallbacks/mongo-client.ts';
import { persist } from '../../fallbacks/persist.ts';
import type { Nodes } from '../cluster/nodes.ts';
import type { Conversations } from '../conversations/conversations.ts';
import { Archived } from './archived.ts';
import { Directory } from './directory.ts';
import { emptyLogs, eraseConversations, eraseOrders, type Holdings } from './holdings.ts';
import { expire } from './retention.ts';
import { retentionClock } from './retention-clock.ts';

const LOOK_EVERY_MS = 500;
const EXPIRE_EVERY_MS = 6 * 3_600_000;

interface Parts {
  holdings: Holdings;
  conversations: Conversations;
  nodes: Nodes;
  archive: { settings: MongoSettings; breaker: Breaker } | undefined;
  retentionDays: number | undefined;
  log: Logger;
}

/**
 * Obeys tombstones, whether a command, another node or the end of the retention period has set them. It repeats what
 * a command has done itself, because the service may have been writing the same data at that moment.
 */
export function startSweeper({ holdings, conversations, nodes, archive, retentionDays, log }: Parts) {
  const { journal, tombstones } = holdings;
  const stopping = new AbortController();
  const { signal } = stopping;
  // The last run may have ended between an erasure and the emptying of the logs.
  let areLogsClean = tombstones.isEmpty();
  let nextRetentionAt = 0;
  const retentionTime = retentionClock(holdings.database);

  const markConversationsIn = (directory: Directory) =>
    tombstones.addConversations(directory.conversations((term, sinceMs) => tombstones.covers(term, sinceMs)));

  async function inArchive(work: (archived: Archived) => Promise<void>): Promise<void> {
    if (!archive) return;
    await archive.breaker.untilUp(signal);
    const archived = await Archived.open(archive.settings);
    await work(archived).finally(() => archived.close());
  }

  async function sweepHere(): Promise<void> {
    const due = tombstones.due('here');
    if (!due) return;

    await eraseConversations(holdings, due.conversationIds);
    for (const conversationId of due.conversationIds) conversations.emit('erased', conversationId);
    if (due.hasPeople) {
      const directory = new Directory();
      await directory.read(journal);
      markConversationsIn(directory);
      await eraseOrders(holdings);
    }
    tombstones.markSwept('here', due);
    areLogsClean = false;
  }

  async function sweepLogs(): Promise<void> {
    if (!areLogsClean) areLogsClean = emptyLogs(holdings);
  }

  async function sweepArchive(): Promise<void> {
    const due = tombstones.due('archive');
    if (!due) return;

    await inArchive(async (archived) => {
      await archived.erase(due.conversationIds);
      if (due.hasPeople) {
        const directory = new Directory();
        await archived.fill(directory);
        markConversationsIn(directory);
      }
      tombstones.markSwept('archive', due);
    });
  }

  /** Only the leader is sure to have each conversation's latest events. */
  async function applyRetention(): Promise<void> {
    if (!retentionDays) return;
    const nowMs = retentionTime();
    if (!nodes.isLeader() || performance.now() < nextRetentionAt) return;

    const judge = (archived?: Archived) =>
      expire(retentionDays, nowMs, { holdings, nodes, archived, signal });
    await (archive ? inArchive(judge) : judge());
    nextRetentionAt = performance.now() + EXPIRE_EVERY_MS;
  }

  async function repeat(step: () => Promise<void>): Promise<void> {
    const onFailure = (error: Error) =>
      log.warn({ cause: causeOf(error) }, 'an erasure is not finished; still trying');
    while (!signal.aborted) {
      await persist(step, { signal, maxWaitMs: 30_000, onFailure });
      await wait(LOOK_EVERY_MS, undefined, { signal }).catch(() => {});
    }
  }

  // Apart, so that an archive that is down or a file that is being read holds up nothing else.
  for (const step of [applyRetention, sweepHere, sweepLogs]) void repeat(step);
  if (archive) void repeat(sweepArchive);
  return { stop: () => stopping.abort() };
}
