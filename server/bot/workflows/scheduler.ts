import { setImmediate as nextTick } from 'node:timers/promises';
import { Cron } from 'croner';
import type { Logger } from 'pino';
import { causeOf } from '../../../fallbacks/cause.ts';
import { watchForJumps } from '../../../fallbacks/clock.ts';
import type { Conversations } from '../../conversations/conversations.ts';
import type { Nodes } from '../../conversations/nodes.ts';
import type { Catalogue } from './catalogue.ts';

const CHECK_TIMERS_EVERY_MS = 500;

/** Turns due timers and schedules into signals. Timers are found in the journal, so none is held in memory. */
export function startScheduler(
  conversations: Conversations,
  nodes: Nodes,
  catalogue: Catalogue,
  timeZone: string,
  log: Logger,
) {
  const { journal } = conversations;
  let isRunning = true;
  const report = (error: unknown) => log.error({ cause: causeOf(error) }, 'cannot wake a workflow');

  async function signalDueTimers(): Promise<void> {
    if (!nodes.isLeader()) return;
    const nowMs = journal.clock.now();
    for (const conversationId of journal.summaries.withTimersDue(nowMs)) {
      for (const [runId, { untilMs: dueMs }] of Object.entries(
        journal.state(conversationId)?.waiting ?? {},
      )) {
        if (dueMs === undefined || dueMs > nowMs) continue;
        conversations.signal(conversationId, { kind: 'timer', runId, dueMs }, `timer:${runId}:${dueMs}`);
      }
    }
  }

  async function runScheduled(flow: string, activeWithinMs: number): Promise<void> {
    const nowMs = journal.clock.now();
    for (const conversationId of journal.summaries.writtenToSince(nowMs - activeWithinMs)) {
      if (!isRunning || !nodes.isLeader()) return;
      conversations.signal(
        conversationId,
        { kind: 'schedule', flow },
        `schedule:${flow}:${Math.round(nowMs / 1_000)}`,
      );
      // Customers who are chatting now go between one conversation and the next.
      await nextTick();
    }
  }

  const startSchedules = () =>
    catalogue.all.flatMap(({ flow, trigger: { schedule } }) => {
      if (!schedule) return [];
      const options = { timezone: timeZone, protect: true, catch: report };
      return new Cron(schedule.cron, options, () => runScheduled(flow.name, schedule.activeWithinMs));
    });
  let schedules = startSchedules();

  const hasClockJumped = watchForJumps();
  const stopTimers = journal.clock.every(CHECK_TIMERS_EVERY_MS, () => {
    // A schedule holds the time of its next run, which a clock that was ahead has put too far off.
    if (hasClockJumped()) {
      for (const schedule of schedules) schedule.stop();
      schedules = startSchedules();
    }
    signalDueTimers().catch(report);
  });

  return {
    stop(): void {
      isRunning = false;
      stopTimers();
      for (const schedule of schedules) schedule.stop();
    },
  };
}
