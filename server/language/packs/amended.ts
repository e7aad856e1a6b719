export const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Lists in which a place has a meaning, such as the third month. */
const POSITIONAL = ['ordinals', 'counts', 'months'];

/** Sections whose texts are lists of phrases. Any other text is a sentence. */
const PHRASE_SECTIONS = ['router', 'changeWords'];

/** A pack's YAML with a shop's over it: a sentence is replaced, and a list of words is added to. */
export function amended(base: unknown, own: unknown, path: string[] = []): unknown {
  if (own === null || own === undefined) return base;
  if (isTable(base) && isTable(own)) {
    const changed = Object.entries(own).map(([key, value]) => [
      key,
      amended(base[key], value, [...path, key]),
    ]);
    return { ...base, ...Object.fromEntries(changed) };
  }
  // The shop's entries come first, so that a complaint about one finds its line.
  if (Array.isArray(base) && Array.isArray(own) && !(path.length === 2 && POSITIONAL.includes(path[1] ?? '')))
    return [...own, ...base];
  if (typeof base === 'string' && typeof own === 'string' && PHRASE_SECTIONS.includes(path[0] ?? ''))
    return `${base}\n${own}`;
  return own;
}
