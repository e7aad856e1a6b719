import { ignoringErrors } from '../memory.ts';

/** The bytes of one holder's files. Never throws. */
export interface UploadCache {
  get(id: string): Promise<Blob | undefined>;
  /** Keeps a file for as long as the page lasts. */
  remember(id: string, bytes: Blob): void;
  /** Keeps a file for the next page and the other tabs too, where the browser allows. */
  put(id: string, bytes: Blob): void;
  discard(id: string): void;
}

/** Builds a cache on the Cache API, because a photo would not fit in `localStorage`. */
export function createUploadCache(origin: string, cacheName: string): UploadCache {
  const inMemory = new Map<string, Blob>();
  const addressOf = (id: string) => `${origin}/unsent/${id}`;
  const inCache = (use: (cache: Cache) => Promise<unknown>) =>
    void ignoringErrors(() => caches.open(cacheName).then(use));

  return {
    async get(id) {
      const cached = async () => (await caches.match(addressOf(id), { cacheName }))?.blob();
      return inMemory.get(id) ?? ignoringErrors(cached);
    },
    remember: (id, bytes) => inMemory.set(id, bytes),
    put(id, bytes) {
      inMemory.set(id, bytes);
      inCache((cache) => cache.put(addressOf(id), new Response(bytes)));
    },
    discard(id) {
      inMemory.delete(id);
      inCache((cache) => cache.delete(addressOf(id)));
    },
  };
}
