/**
 * Lets callers go on one at a time, in order, with a round of the event loop between them. A burst then waits here,
 * where it can be counted, and sockets and timers are served meanwhile.
 */
export class Pacer {
  readonly #waiting: (() => void)[] = [];

  get waiting(): number {
    return this.#waiting.length;
  }

  next(): Promise<void> {
    return new Promise((resolve) => {
      if (this.#waiting.push(resolve) === 1) setImmediate(this.#release);
    });
  }

  readonly #release = (): void => {
    this.#waiting.shift()?.();
    if (this.#waiting.length > 0) setImmediate(this.#release);
  };
}
