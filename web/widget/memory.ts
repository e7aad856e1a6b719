export type Key = 'holder' | 'resumeToken' | 'activeAt' | 'draft' | 'read' | `unsent:${string}`;

/** The `holder` when nobody is signed in. */
export const GUEST = 'guest';

/** One holder's data in local storage. Never throws: with storage blocked, the data lasts as long as the page. */
export interface Memory {
  /** The start of every key. It also names the cache of unsent files and the tabs' locks. */
  prefix: string;
  keys(): Key[];
  get(key: Key): string | undefined;
  /** Sets a key or, without a value, deletes it. */
  set(key: Key, value?: string): void;
  /** Deletes everything, and records `holder` as the new owner. */
  reset(holder?: string): void;
}

export function createMemory(origin: string): Memory {
  const prefix = `holdline:${origin}:`;
  let storage: Record<string, string> = {};
  ignoringErrors(() => {
    storage = localStorage ?? storage;
  });

  const memory: Memory = {
    prefix,
    keys: () =>
      Object.keys(storage)
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length) as Key),
    get: (key) => storage[prefix + key],
    set(key, value) {
      ignoringErrors(() => {
        if (value) storage[prefix + key] = value;
        else delete storage[prefix + key];
      });
    },
    reset(holder) {
      for (const key of memory.keys()) if (key !== 'holder') memory.set(key);
      memory.set('holder', holder);
      ignoringErrors(() => caches.delete(prefix));
    },
  };
  return memory;
}

/** Runs a browser API call; undefined if it fails. Missing, blocked or full storage must not stop the chat. */
export async function ignoringErrors<Result>(use: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
