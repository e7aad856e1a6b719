/** Pairs the versions of an article by their paths: `en/returns.md` and `de/returns.md`, or `returns.md` and `returns.de.md`. */
import type { Passage } from './passage.ts';
import type { Store } from './store.ts';

/** The most passages in an article that is paired, since both versions are read whole. */
const MAX_PASSAGES = 200;

/** A language's tag as a folder, as a file's name, or before its extension. */
const TAG = /(?<=^|[/.])[a-z]{2}(?:-[A-Za-z]{2,4})?(?=[/.])/g;

/** The name of a translation made in the console, which is Markdown whatever its original is. */
export const versionNameOf = (file: string, tag: string) => `${file.replace(/\.md$/, '')}.${tag}.md`;

function pathsIn(tag: string, file: string): string[] {
  const tags = [...file.matchAll(TAG)];
  if (tags.some(([own]) => own === tag)) return [versionNameOf(file, tag)];
  return [
    versionNameOf(file, tag),
    ...tags.map(({ 0: own, index }) => file.slice(0, index) + tag + file.slice(index + own.length)),
    `${tag}/${file}`,
    file.replace(/\.\w+$/, `.${tag}$&`),
  ];
}

/** The passage at the same place in the version for `tag`. Versions of different lengths cannot be lined up. */
export function translationOf(
  { file, title, text }: Passage,
  tag: string,
  store: Store,
): Passage | undefined {
  const version = pathsIn(tag, file)
    .map((path) => store.passagesOf(path, MAX_PASSAGES + 1))
    .find(({ length }) => length > 0);
  if (!version || version.length > MAX_PASSAGES) return undefined;

  const original = store.passagesOf(file, MAX_PASSAGES + 1);
  const at = original.findIndex((one) => one.title === title && one.text === text);
  return original.length === version.length ? version[at] : undefined;
}
