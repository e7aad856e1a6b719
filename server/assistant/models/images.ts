import type { Entry } from './model.ts';

const MAX_IMAGES = 4;

/** The least that a well-known provider takes. The widget scales photos to far less. */
const MAX_IMAGE_BYTES = 5_000_000;

export type ReadFile = (id: string) => Promise<Buffer>;

/** Adds the newest photos to the entries that carry them. One that cannot be read stays only a name. */
export async function withImages(entries: Entry[], readFile: ReadFile): Promise<Entry[]> {
  const filesOf = (entry: Entry) => (entry.role === 'tools' ? [] : (entry.files ?? []));
  const shown = entries
    .flatMap(filesOf)
    .filter(({ type, bytes }) => type.startsWith('image/') && bytes <= MAX_IMAGE_BYTES)
    .slice(-MAX_IMAGES);

  return Promise.all(
    entries.map(async (entry) => {
      const read = await Promise.allSettled(
        filesOf(entry)
          .filter((file) => shown.includes(file))
          .map(
            async ({ id, type }) =>
              [id, `data:${type};base64,${(await readFile(id)).toString('base64')}`] as const,
          ),
      );
      const images = read.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
      return images.length > 0 ? { ...entry, images: new Map(images) } : entry;
    }),
  );
}
