import pRetry from 'p-retry';

interface RetryOptions {
  signal: AbortSignal;
  minWaitMs?: number;
  maxWaitMs?: number;
  onFailure?: (error: Error) => void;
}

/** Repeats background work until it succeeds or `signal` stops it. Never rejects. */
export async function retryForever(
  work: () => Promise<unknown>,
  { signal, minWaitMs = 100, maxWaitMs = 1_000, onFailure }: RetryOptions,
): Promise<void> {
  // p-retry gives up on a TypeError, which would leave a mirror or a lane dead until the next restart.
  const attempt = async () => {
    try {
      await work();
    } catch (error) {
      throw error instanceof TypeError ? new Error(error.message, { cause: error }) : error;
    }
  };

  await pRetry(attempt, {
    retries: Number.POSITIVE_INFINITY,
    minTimeout: minWaitMs,
    maxTimeout: maxWaitMs,
    randomize: true,
    signal,
    onFailedAttempt: ({ error }) => (signal.aborted ? undefined : onFailure?.(error)),
  }).catch((error) => {
    if (!signal.aborted) throw error;
  });
}
