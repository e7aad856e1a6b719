import type { Logger } from 'pino';
import type { Database } from '../../../fallbacks/clients/sqlite.ts';
import { tryOr } from '../../../fallbacks/try-or.ts';
import { packsOf } from '../../language/packs/packs.ts';
import { rewordingsOf } from '../../language/rewording/schema.ts';
import type { ReadShop } from '../../settings/settings.ts';
import { type FileSettings, type Overlaid, overlay } from './overlay.ts';
import { Revisions } from './revisions.ts';

/** The shop's settings as they are now: the file's, under what admins have saved on any node. */
export class LiveSettings {
  readonly file: FileSettings;
  readonly revisions: Revisions;
  readonly #log: Logger;
  #stamp: number;
  #current: Overlaid;

  constructor(file: FileSettings, database: Database, log: Logger) {
    // A fault of the file's own stops the start even where a saved value hides it, so the way back always works.
    packsOf(file.shop());
    rewordingsOf(file.shop());

    this.file = file;
    this.revisions = new Revisions(database);
    this.#log = log;
    this.#stamp = this.revisions.stamp();
    this.#current = this.#read();
  }

  /** Gives the same object until the next save, so what is compiled from it can be cached by it. */
  readonly shop: ReadShop = () => this.current().shop;

  /** The settings in force. While the database cannot be read, they stay as they were. */
  current(): Overlaid {
    const stamp = tryOr(() => this.revisions.stamp(), this.#stamp);
    if (stamp !== this.#stamp) {
      this.#current = this.#read();
      this.#stamp = stamp;
    }
    return this.#current;
  }

  #read(): Overlaid {
    const overlaid = overlay(this.file, this.revisions.edits());
    for (const { key, message } of overlaid.setAside)
      this.#log.warn(
        { setting: key, cause: message },
        "a setting saved in the console no longer fits, so the file's is used. Mend it under Settings",
      );
    return overlaid;
  }
}
