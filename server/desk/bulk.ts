import { setImmediate as nextTick } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Conversations } from '../conversations/conversations.ts';
import type { Person } from '../protocol/desk.ts';
import type { Bulk, BulkResult } from '../protocol/inbox.ts';
import { Refused } from '../protocol/refusal.ts';
import type { Desk } from './desk.ts';

export interface BulkParts {
  conversations: Conversations;
  desk: Desk;
  log: Logger;
}

/** Does one action to several conversations, each in a transaction of its own, and gives their results in order. Never rejects. */
export async function runBulk(parts: BulkParts, bulk: Bulk, by?: Person): Promise<BulkResult[]> {
  const { conversations, desk, log } = parts;

  function resolve(id: string, upTo: string): void {
    if (conversations.journal.hasCustomerWrittenAfter(id, upTo))
      throw new Refused('conflict', 'The customer has written again. Read that first.');
    desk.resolve(id, by, upTo);
  }

  function act({ id, upTo = '' }: { id: string; upTo?: string }): void {
    if (!conversations.journal.state(id)) throw new Refused('not_found', 'There is no such conversation.');

    if (bulk.action === 'resolve') resolve(id, upTo);
    else if (bulk.action === 'assign') desk.transfer(id, bulk.staffId, by);
    else if (bulk.action === 'tag') desk.tag(id, bulk.tags, by);
    else desk.prioritise(id, bulk.priority, by);
  }

  function refusalOf(error: unknown): Refused {
    if (error instanceof Refused) return error;
    log.error({ cause: causeOf(error) }, 'cannot store a bulk action');
    return new Refused('unavailable', `It could not be stored: ${causeOf(error)}.`);
  }

  const results: BulkResult[] = [];
  for (const conversation of bulk.conversations) {
    try {
      act(conversation);
      results.push({ id: conversation.id, ok: true });
    } catch (error) {
      results.push({ id: conversation.id, ...refusalOf(error).data });
    }
    // Each write waits for the disk, and customers' messages must not wait for them all.
    await nextTick();
  }
  return results;
}
