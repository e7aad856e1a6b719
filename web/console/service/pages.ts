import type { Reader } from './resource.ts';

export interface Pages<Item> {
  items: Item[];
  next: string | null;
}

/** A reader for a cursor-paged list. A reload fetches as many items as were shown, so the user keeps their place. */
export function paged<Item>(
  idOf: (item: Item) => string,
  readPage: (after?: string) => Promise<Pages<Item>>,
): Required<Reader<Pages<Item>>> {
  async function readMore(shown: Pages<Item>): Promise<Pages<Item>> {
    if (shown.next === null) return shown;
    const { items, next } = await readPage(shown.next);
    const fresh = new Set(items.map(idOf));
    return { items: [...shown.items.filter((item) => !fresh.has(idOf(item))), ...items], next };
  }

  async function read(shown?: Pages<Item>): Promise<Pages<Item>> {
    let pages = await readPage();
    while (pages.next !== null && pages.items.length < (shown?.items.length ?? 0))
      pages = await readMore(pages);
    return pages;
  }

  return { read, readMore };
}
