import { setTimeout as wait } from 'node:timers/promises';
import type { Save } from './save.ts';

/** The most JSON in one transaction. A whole batch of ordinary orders fits. */
const PORTION_CHARACTERS = 1_000_000;

/** Splits a batch of large records into short transactions, so that a running service gets the lock in between. */
export function inPortions<T>(save: Save<T>): Save<T> {
  return async (records) => {
    let [portion, characters] = [[] as T[], 0];

    for (const record of records) {
      if (characters > PORTION_CHARACTERS) {
        const startedAtMs = performance.now();
        await save(portion);
        // SQLite keeps no queue: whoever waits for the lock only tries again now and then.
        await wait(performance.now() - startedAtMs);
        [portion, characters] = [[], 0];
      }
      portion.push(record);
      characters += JSON.stringify(record).length;
    }
    await save(portion);
  };
}
