import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { causeOf } from '../../fallbacks/cause.ts';
import type { MongoSettings } from '../../fallbacks/mongo-client.ts';
import type { Order } from '../../tools/orders/order.ts';
import { ROWS } from '../cluster/shared-desk.ts';
import type { ConversationEvent } from '../conversations/events.ts';
import { Archived } from './archived.ts';
import { Directory, termsOf } from './directory.ts';
import { emptyLogs, eraseConversations, eraseOrders, type Holdings, openChanges } from './holdings.ts';

/** Long enough to get between a running service's reads and writes. */
const LOGS_WAIT_MS = 3_000;
const LOGS_RETRY_MS = 50;

interface Subject {
  email?: string;
  id?: string;
  /** For a guest who gave no address. */
  conversationId?: string;
}

/** One customer's data, found in the data folder and, if it answers, in the archive. */
export class Inquiry {
  /** Why the archive has been left out, if it has. */
  archiveTrouble: string | undefined;
  /** Something was reading the data folder, so the erased rows are still in SQLite's logs. */
  isLingering = false;
  conversationIds: string[] = [];
  orders: Order[] = [];
  readonly #holdings: Holdings;
  #terms = new Set<string>();
  #archived: Archived | undefined;

  static async into(
    subject: Subject,
    holdings: Holdings,
    archive: MongoSettings | undefined,
  ): Promise<Inquiry> {
    const inquiry = new Inquiry(holdings);
    if (archive) inquiry.#archived = await Archived.open(archive).catch((error) => inquiry.#leaveOut(error));
    await inquiry.#find(subject);
    return inquiry;
  }

  private constructor(holdings: Holdings) {
    this.#holdings = holdings;
  }

  openChanges() {
    return openChanges(this.#holdings).filter(({ conversationId }) =>
      this.conversationIds.includes(conversationId),
    );
  }

  /** Gives the names of the attachments that are nowhere within reach. */
  async exportTo(folder: string): Promise<string[]> {
    const { journal, outbox, files } = this.#holdings;
    const conversations = [];
    const missing: string[] = [];

    for (const id of this.conversationIds) {
      const both = [
        ...((await this.#inArchive((archived) => archived.events(id))) ?? []),
        ...journal.all(id),
      ];
      const events = [...new Map(both.map((event) => [event.id, event])).values()];
      conversations.push({
        id,
        events: events.sort((left, right) => (left.id < right.id ? -1 : 1)).map(readable),
      });

      for (const file of events.flatMap((event) => (event.type === 'message' && event.message.files) || [])) {
        const content = await files
          .read(file.id)
          .catch(() => this.#inArchive((archived) => archived.file(file.id)));
        if (!content) missing.push(file.name);
        else {
          await mkdir(join(folder, 'files', file.id), { recursive: true });
          await writeFile(join(folder, 'files', file.id, file.name), content);
        }
      }
    }

    const data = {
      format: 1,
      conversations,
      orders: this.orders,
      undelivered: outbox.about(this.conversationIds, { except: ROWS }),
    };
    await writeFile(join(folder, 'customer.json'), `${JSON.stringify(data, null, 2)}\n`, { mode: 0o600 });
    return missing;
  }

  /** The tombstones go first. Whatever fails after that, the service finishes. */
  async erase(): Promise<void> {
    const { tombstones } = this.#holdings;
    tombstones.addPerson(this.#terms);
    tombstones.addConversations(this.conversationIds);

    await eraseConversations(this.#holdings, this.conversationIds);
    if (this.#terms.size > 0) await eraseOrders(this.#holdings);
    await this.#inArchive((archived) => archived.erase(this.conversationIds));
    this.isLingering = !(await this.#emptyLogs());
  }

  close(): void {
    this.#archived?.close();
  }

  async #find({ conversationId, ...customer }: Subject): Promise<void> {
    const { journal, backup, tombstones } = this.#holdings;
    const directory = new Directory();
    await directory.read(journal);
    await this.#inArchive((archived) => archived.fill(directory));

    this.#terms = directory.withAliases(termsOf(customer));
    const ids = new Set(directory.conversations((term) => this.#terms.has(term)));
    if (conversationId && (await this.#mayExist(conversationId))) ids.add(conversationId);
    this.conversationIds = [...ids].filter((id) => journal.state(id) || !tombstones.hasConversation(id));
    this.orders = backup.find([...this.#terms]).map(({ record }) => record);
  }

  async #emptyLogs(): Promise<boolean> {
    for (const untilMs = Date.now() + LOGS_WAIT_MS; Date.now() < untilMs; await wait(LOGS_RETRY_MS))
      if (emptyLogs(this.#holdings)) return true;
    return false;
  }

  async #mayExist(conversationId: string): Promise<boolean> {
    if (this.#holdings.journal.state(conversationId)) return true;
    const events = await this.#inArchive((archived) => archived.events(conversationId));
    return events ? events.length > 0 : this.archiveTrouble !== undefined;
  }

  async #inArchive<T>(work: (archived: Archived) => Promise<T>): Promise<T | undefined> {
    return this.#archived && work(this.#archived).catch((error) => this.#leaveOut(error));
  }

  #leaveOut(error: unknown): undefined {
    this.archiveTrouble = causeOf(error);
    this.close();
    this.#archived = undefined;
  }
}

/** Without what only the journal needs, and what opens the conversation. */
function readable({
  conversationId: _of,
  version: _version,
  node: _node,
  key: _key,
  ...event
}: ConversationEvent) {
  return { ...event, tokenHash: undefined };
}
