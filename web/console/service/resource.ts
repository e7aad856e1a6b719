import { Refusal } from './client.ts';

export interface Reader<Data> {
  /** Loads the data again. It is given what is on screen, to load as much again or to merge with it. */
  read(shown: Data | undefined): Promise<Data>;
  /** Returns what is on screen with one more page. */
  readMore?(shown: Data): Promise<Data>;
}

type Edit<Data> = (data: Data) => Data;

/**
 * Data that is read from the service and kept current. Reads run one at a time, so a slow one never overwrites a newer
 * one. Requests for a read that come meanwhile are merged into one.
 */
export class Resource<Data> {
  data: Data | undefined;
  /** Why the last read failed. The data from before it stays in `data`, unless the service no longer has it. */
  error: Refusal | undefined;

  readonly #reader: Reader<Data>;
  readonly #onChange: () => void;
  readonly #waiting = new Set<keyof Reader<Data>>();
  #queue = Promise.resolve();
  #editsDuringRead: Edit<Data>[] | undefined;

  constructor(reader: Reader<Data>, onChange: () => void) {
    this.#reader = reader;
    this.#onChange = onChange;
  }

  /** Resolves once a read that began after the call has ended. Never rejects. */
  readonly reload = () => this.#enqueue('read');

  readonly loadMore = () => this.#enqueue('readMore');

  /** Applies an update to the data, and again to the result of a read under way, which may predate it. */
  edit(edit: Edit<Data>): void {
    this.#editsDuringRead?.push(edit);
    if (this.data === undefined) return;
    this.data = edit(this.data);
    this.#onChange();
  }

  #enqueue(kind: keyof Reader<Data>): Promise<void> {
    if (!this.#waiting.has(kind)) {
      this.#waiting.add(kind);
      this.#queue = this.#queue.then(() => this.#run(kind));
    }
    return this.#queue;
  }

  async #run(kind: keyof Reader<Data>): Promise<void> {
    this.#waiting.delete(kind);
    this.#editsDuringRead = [];
    try {
      const { read, readMore } = this.#reader;
      let data: Data = await (kind === 'readMore' && readMore && this.data
        ? readMore(this.data)
        : read(this.data));
      for (const edit of this.#editsDuringRead) data = edit(data);
      this.data = data;
      this.error = undefined;
    } catch (error) {
      this.error = Refusal.from(error);
      if (this.error.code === 'not_found') this.data = undefined;
    }
    this.#editsDuringRead = undefined;
    this.#onChange();
  }
}
