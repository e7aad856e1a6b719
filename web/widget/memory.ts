export type Key = 'holder' | 'resumeToken' | 'activeAt' | 'draft' | 'read' | `unsent:${string}`;

/** The `holder` when nobody is signed in. */
export const GUEST = 'guest';

/** What outlives the page, all of it one holder's. Never throws: with storage blocked it lasts as long as the page. */
export interface Memory {
  /** Starts every key. It also names the cache of unsent files and the tabs' locks. */
  prefix: string;
  keys(): Key[];
  get(key: Key): string | undefined;
  /** Without a value, forgets the key. */
  set(key: Key, value?: string): void;
  /** Forgets everything, and then belongs to `holder`. */
  reset(holder?: string): void;
}

export function createMemory(origin: string): Memory {
  const prefix = `holdline:${origin}:`;
  let storage: Record<string, string> = {};
  unlessRefused(() => {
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
      unlessRefused(() => {
        if (value) storage[prefix + key] = value;
        else delete storage[prefix + key];
      });
    },
    reset(holder) {
      for (const key of memory.keys()) if (key !== 'holder') memory.set(key);
      memory.set('holder', holder);
      unlessRefused(() => caches.delete(prefix));
    },
  };
  return memory;
}

/** Storage may be missing, blocked or full, and none of those is a reason to stop chatting. */
export async function unlessRefused<Result>(use: () => Result): Promise<Awaited<Result> | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
