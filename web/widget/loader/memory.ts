type Key = 'resumeToken' | 'underWay';

/** What outlives the page. Never throws: where storage is blocked, nothing is remembered. */
export interface Memory {
  get(key: Key): string | undefined;
  /** Without a value, forgets the key. */
  set(key: Key, value?: string): void;
}

export function createMemory(origin: string): Memory {
  const nameOf = (key: Key) => `holdline:${origin}:${key}`;

  return {
    get: (key) => withStorage((storage) => storage.getItem(nameOf(key))) ?? undefined,
    set: (key, value) =>
      withStorage((storage) =>
        value ? storage.setItem(nameOf(key), value) : storage.removeItem(nameOf(key)),
      ),
  };
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
