import { setTimeout as wait } from 'node:timers/promises';
import { causeOf } from '../../../../fallbacks/cause.ts';
import { withDeadline } from '../../../../fallbacks/deadline.ts';
import { isDiskFault } from '../../../../fallbacks/disk-fault.ts';
import type { Arrival, Take } from './arrival.ts';

const TAKE_MS = 60_000;

/** The wait before each try. */
const WAITS_MS = [0, 100, 500];

export interface Taker {
  take: Take;
  /** Throws while nothing at all can be stored. */
  checkReady(): void;
}

/**
 * Gives a mail to `take`. One that it keeps failing on is given as unreadable, with less of it each time, and that cause
 * is returned. Rejects if the fault is not the mail's, as with a full disk, or if not even that much can be stored.
 */
export async function handOver(
  arrival: Arrival,
  taker: Taker,
  signal: AbortSignal,
): Promise<string | undefined> {
  const take = (given: Arrival) => withDeadline(() => taker.take(given), TAKE_MS);
  const requireMailsFault = (error: unknown) => {
    if (isDiskFault(error)) throw error;
    taker.checkReady();
  };

  let cause = '';
  for (const waitMs of WAITS_MS) {
    if (waitMs) await wait(waitMs, undefined, { signal });
    try {
      await take(arrival);
      return arrival.kind === 'unreadable' ? arrival.cause : undefined;
    } catch (error) {
      requireMailsFault(error);
      cause = `it could not be stored: ${causeOf(error)}`;
    }
  }

  const { id, isOld, from, dmarc, subject, messageId, answers } = arrival;
  const bare = {
    kind: 'unreadable' as const,
    cause,
    id,
    isOld,
    text: '',
    cutText: '',
    files: [],
  };
  await take({ ...bare, from, dmarc, subject, messageId, answers }).catch((error) => {
    requireMailsFault(error);
    return take({ ...bare, dmarc: 'unknown', subject: '', answers: [] });
  });
  return cause;
}
