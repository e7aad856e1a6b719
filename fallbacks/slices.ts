import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;
const MAX_SLICE_ITEMS = 500;

/** Maps a list in slices, and lets the event loop run between them. A short list is one slice. */
export async function* slicesOf<T, U>(items: Iterable<T>, map: (item: T) => U): AsyncIterable<U[]> {
  let slice: U[] = [];
  let startedAtMs = performance.now();

  for (const item of items) {
    if (
      slice.length === MAX_SLICE_ITEMS ||
      (slice.length > 0 && performance.now() - startedAtMs > SLICE_MS)
    ) {
      yield slice;
      await nextTurn();
      slice = [];
      startedAtMs = performance.now();
    }
    slice.push(map(item));
  }
  yield slice;
}

export async function mapInSlices<T, U>(items: Iterable<T>, map: (item: T) => U): Promise<U[]> {
  const mapped: U[] = [];
  for await (const slice of slicesOf(items, map)) mapped.push(...slice);
  return mapped;
}
