import { attentiveTimer } from './attentive-timer.ts';

export type Work<T> = (signal: AbortSignal) => Promise<T>;

export class NoAnswer extends Error {
  constructor(deadlineMs: number) {
    super(`no answer within ${deadlineMs} ms`);
  }
}

/** Runs `work`. Rejects at the deadline or on `signal` even if it ignores its own signal, as a frozen socket does. */
export async function withDeadline<T>(work: Work<T>, deadlineMs: number, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();

  const controller = new AbortController();
  const cancel = () => controller.abort(signal?.reason);
  const stopTimer = attentiveTimer(deadlineMs, () => controller.abort(new NoAnswer(deadlineMs)));
  signal?.addEventListener('abort', cancel);

  try {
    return await new Promise<T>((resolve, reject) => {
      controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
      work(controller.signal).then(resolve, reject);
    });
  } finally {
    stopTimer();
    signal?.removeEventListener('abort', cancel);
  }
}
