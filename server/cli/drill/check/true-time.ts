import type { Message } from '../../../protocol/chat.ts';
import { DAY_MS, FAULTS, type History, type Visit, withMessages } from '../history.ts';

/**
 * A visit with the clock's jumps taken out of its times. A jump is a whole day and a run far shorter, so a message's
 * own time shows which clock wrote it. Its sources' dates move with it, which keeps their ages.
 */
export function inTrueTime(visit: Visit, { faults, startedMs }: History): Visit {
  if (!faults.some(({ kind }) => FAULTS[kind] === 'clock')) return visit;

  const setRight = (message: Message): Message => {
    const shiftMs = Math.round((Date.parse(message.at) - startedMs) / DAY_MS) * DAY_MS;
    const moved = (instant: string) => new Date(Date.parse(instant) - shiftMs).toISOString();
    const sources = message.sources?.map((source) => ({ ...source, asOf: moved(source.asOf) }));
    return { ...message, at: moved(message.at), sources };
  };
  return withMessages(visit, (messages) => messages.map(setRight));
}
