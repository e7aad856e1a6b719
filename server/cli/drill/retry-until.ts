import { withDeadline } from '../../../fallbacks/deadline.ts';
import { retryForever } from '../../../fallbacks/retry-forever.ts';

/** Far longer than any fault, so that only a service that is stuck runs it out, and never a busy machine. */
export const PATIENCE_MS = 90_000;

/**
 * Tries until it works, as anyone outside must during a fault. Once patience ends, it rejects with the last failure, or
 * with `silence` if no try has ended.
 */
export async function retryUntil<T>(work: () => Promise<T>, silence = 'no answer came'): Promise<T> {
  let cause = new Error(silence);
  const onFailure = (error: Error) => {
    cause = error;
  };
  const keepTrying = (signal: AbortSignal) =>
    new Promise<T>((resolve) => {
      void retryForever(() => work().then(resolve), { signal, minWaitMs: 50, maxWaitMs: 200, onFailure });
    });

  return withDeadline(keepTrying, PATIENCE_MS).catch(() => {
    throw new Error(`The drill gave up after ${PATIENCE_MS / 1_000} s`, { cause });
  });
}
