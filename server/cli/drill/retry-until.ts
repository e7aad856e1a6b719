import { withDeadline } from '../../../fallbacks/deadline.ts';
import { retryForever } from '../../../fallbacks/retry-forever.ts';

/** How long the drill retries: far longer than any fault, so that only a stuck service uses it up. */
export const PATIENCE_MS = 90_000;

/**
 * Retries `work` until it succeeds. After `PATIENCE_MS` it rejects, with the last failure as the cause, or with
 * `silence` if no try has ended.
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
