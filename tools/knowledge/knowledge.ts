import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Breaker } from '../../fallbacks/breaker.ts';
import { causeOf } from '../../fallbacks/cause.ts';
import type { Attempt } from '../../fallbacks/provenance.ts';
import { type Database, openDatabase } from '../../fallbacks/sqlite.ts';
import { readDocument } from '../documents/read-document.ts';
import { type Passage, passagesOf } from './passage.ts';
import { Store } from './store.ts';
import { queryTermsOf } from './terms.ts';

export type { Passage };
export interface EmbeddingsSettings {
  model: string;
  baseUrl: string;
  apiKey?: string;
}

export class Knowledge {
  readonly breaker?: Breaker;
  readonly #folder?: string;
  readonly #database: Database;
  readonly #store: Store;
  #summary = { files: 0, passages: 0, unreadable: [] as { file: string; cause: string }[] };

  constructor(options: {
    folder?: string;
    databasePath: string;
    embeddings?: EmbeddingsSettings;
    log: Logger;
  }) {
    this.#folder = options.folder;
    this.#database = openDatabase(options.databasePath);
    this.#store = new Store(this.#database);
  }

  async sync(): Promise<void> {
    if (!this.#folder) return;
    const files = (await readdir(this.#folder, { recursive: true })).filter((file) => file.includes('.'));
    const passages: Passage[] = [];
    const unreadable = [];
    for (const file of files) {
      try {
        passages.push(...passagesOf(await readDocument(join(this.#folder, file)), file));
      } catch (error) {
        unreadable.push({ file, cause: causeOf(error) });
      }
    }
    if (this.#database.open) this.#store.replace(passages);
    this.#summary = { files: files.length - unreadable.length, passages: passages.length, unreadable };
  }

  async embed(): Promise<void> {}

  watch(): void {}

  async search(
    query: string,
    _signal?: AbortSignal,
  ): Promise<{ passages: (Passage & { fits: boolean })[]; attempts: Attempt[] }> {
    return { passages: this.#store.search(queryTermsOf(query)), attempts: [] };
  }

  summary() {
    return this.#summary;
  }

  async close(): Promise<void> {
    this.#database.close();
  }
}
