import { LRUCache } from 'lru-cache';
import type { Language } from './language.ts';

/**
 * Wraps the making of a reader, such as the router, that takes long to build from the languages and never changes
 * afterwards. Services in one process with the same languages and option then share one.
 */
export function builtOnce<Option, Reader extends object>(
  build: (languages: Language[], option: Option) => Reader,
) {
  const built = new LRUCache<string, { languages: Language[]; reader: Reader }>({ max: 4 });

  return (languages: Language[], option: Option): Reader => {
    const key = JSON.stringify([option]);
    const known = built.get(key);
    if (known?.languages === languages) return known.reader;

    const reader = build(languages, option);
    built.set(key, { languages, reader });
    return reader;
  };
}
