import { LRUCache } from 'lru-cache';
import type { Language } from './language.ts';

/**
 * Wraps the making of a reader, such as the router, that takes long to build from the languages and never changes
 * afterwards. Services in one process with the same languages, option and `base` then share one.
 */
export function builtOnce<Option, Reader extends object, Base = never>(
  build: (languages: Language[], option: Option, base?: Base) => Reader,
) {
  const built = new LRUCache<string, { sources: unknown[]; reader: Reader }>({ max: 12 });

  return (languages: Language[], option: Option, base?: Base): Reader => {
    const key = JSON.stringify([languages.map(({ tag }) => tag), option]);
    const sources = [...languages, base];
    const known = built.get(key);
    if (known?.sources.every((source, at) => source === sources[at])) return known.reader;

    const reader = build(languages, option, base);
    built.set(key, { sources, reader });
    return reader;
  };
}
