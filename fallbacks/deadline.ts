export type Work<T> = (signal: AbortSignal) => Promise<T>;

/** Rejects at the deadline or on `signal` even if the work ignores its own signal, as a frozen socket does. */
export async function withDeadline<T>(work: Work<T>, deadlineMs: number, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();

  const controller = new AbortController();
  const cancel = () => controller.abort(signal?.reason);
  const timer = setTimeout(
    () => controller.abort(new Error(`no answer within ${deadlineMs} ms`)),
    deadlineMs,
  );
  signal?.addEventListener('abort', cancel);

  try {
    return await new Promise<T>((resolve, reject) => {
      controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
      work(controller.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}
