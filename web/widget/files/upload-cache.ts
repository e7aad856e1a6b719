import { ignoringErrors } from '../memory.ts';

/** Holds the bytes of one holder's files in the Cache API, since a photo would not fit in `localStorage`. Never throws. */
export function createUploadCache(origin: string, cacheName: string) {
  const inMemory = new Map<string, Blob>();
  const addressOf = (id: string) => `${origin}/unsent/${id}`;
  const inCache = (use: (cache: Cache) => Promise<unknown>) =>
    void ignoringErrors(() => caches.open(cacheName).then(use));

  return {
    async get(id: string): Promise<Blob | undefined> {
      const cached = async () => (await caches.match(addressOf(id), { cacheName }))?.blob();
      return inMemory.get(id) ?? ignoringErrors(cached);
    },
    /** Keeps a file for as long as the page lasts. */
    remember: (id: string, bytes: Blob) => inMemory.set(id, bytes),
    /** Keeps a file for the next page and the other tabs too, where the browser allows. */
    put(id: string, bytes: Blob): void {
      inMemory.set(id, bytes);
      inCache((cache) => cache.put(addressOf(id), new Response(bytes)));
    },
    discard(id: string): void {
      inMemory.delete(id);
      inCache((cache) => cache.delete(addressOf(id)));
    },
  };
}
