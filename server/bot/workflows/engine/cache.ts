import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Run } from './node.ts';

const MAX_CACHED_CHARACTERS = 10_000_000;

/** Results of the model and HTTP steps that opt in. It lives in memory, and no customer sees another's. */
export class StepCache {
  readonly #entries = new LRUCache<string, string>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (json, key) => json.length + key.length,
  });

  /** Gives the cached result, or runs `work`. `input` must hold all that the result depends on. Failures are not cached. */
  async through<T>(run: Run, input: object, keepMs: number | undefined, work: () => Promise<T>): Promise<T> {
    // Whatever a step makes of an order is order data too.
    if (keepMs === undefined || run.hasOrderData) return work();

    const { customer, conversationId } = run.turn.asker;
    const owner = customer?.id ? ['customer', customer.id] : ['guest', conversationId];
    const key = createHash('sha256')
      .update(JSON.stringify([owner, input]))
      .digest('base64');

    const kept = this.#entries.get(key);
    if (kept !== undefined) return JSON.parse(kept);

    const result = await work();
    this.#entries.set(key, JSON.stringify(result), { ttl: keepMs });
    return result;
  }
}
