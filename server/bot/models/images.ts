import { randomUUID } from 'node:crypto';
import { setImmediate as nextRound } from 'node:timers/promises';
import type { Entry } from './model.ts';

const MAX_IMAGES = 4;

/** The lowest size limit among well-known providers. The widget scales photos to far less. */
const MAX_IMAGE_BYTES = 5_000_000;

export type ReadFile = (id: string) => Promise<Buffer>;

export const filesOf = (entry: Entry) => (entry.role === 'tools' ? [] : (entry.files ?? []));

/** Adds the newest photos to the entries that carry them. One that cannot be read stays only a name. */
export async function withImages(entries: Entry[], readFile: ReadFile): Promise<Entry[]> {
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

export const imagesIn = (entries: Entry[]) =>
  entries.flatMap((entry) => (entry.role === 'tools' ? [] : [...(entry.images?.values() ?? [])]));

/**
 * A request's body as JSON, since the SDK would block while writing megabytes of images.
 * Data URLs need no escaping, so each is copied in as it is, yielding to the event loop in between.
 */
export async function encodedWithImages(body: object, images: string[]) {
  const placeholder = randomUUID();
  const inOrder: string[] = [];
  const json = JSON.stringify(body, (_name, value) => {
    if (!images.includes(value)) return value;
    inOrder.push(value);
    return placeholder;
  });

  const bytes = Buffer.allocUnsafe(
    inOrder.reduce((sum, { length }) => sum + length, Buffer.byteLength(json)),
  );
  let size = 0;
  for (const [at, text] of json.split(placeholder).entries()) {
    await nextRound();
    size += bytes.write(text, size);
    size += bytes.write(inOrder[at] ?? '', size, 'latin1');
  }
  return bytes.subarray(0, size);
}
