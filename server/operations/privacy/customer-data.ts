import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { causeOf } from '../../../fallbacks/cause.ts';
import type { MongoSettings } from '../../../fallbacks/clients/mongo.ts';
import { decode } from '../../../tools/decode.ts';
import type { Order } from '../../../tools/orders/order.ts';
import { referencesOf } from '../../../tools/orders/order.ts';
import { attachedTo } from '../../conversations/attachments/attached.ts';
import { inOrder } from '../../conversations/event-id.ts';
import type { ConversationEvent } from '../../conversations/events.ts';
import { UPLOADS } from '../../settings/data-folder.ts';
import { ROWS } from '../nodes/shared-desk.ts';
import { type Archived, openArchived } from './archived.ts';
import { ConversationFinder, readJournal, SignedTerms } from './conversation-finder.ts';
import { findCustomer } from './customer-orders.ts';
import { redactOrMarkHere, redactOrMarkInArchive } from './mentions.ts';
import { ownersOf } from './owners.ts';
import {
  emptyLogs,
  eraseConversations,
  eraseCopies,
  eraseOriginals,
  openChanges,
  type PersonalDataStores,
  removeRemnants,
} from './personal-data-stores.ts';
import { phrasesOfOrder, phrasesOfSender, phraseTermsOf } from './phrases.ts';
import { referenceTermsOf, termsOf } from './terms.ts';

/** How long to try emptying SQLite's logs: long enough to get between a running service's reads and writes. */
const LOGS_WAIT_MS = 3_000;
const LOGS_RETRY_MS = 50;

interface Subject {
  email?: string;
  id?: string;
  /** One conversation, for a guest who gave no email address. */
  conversationId?: string;
}

/** One customer's data, found in the data folder and, if it answers, in the archive. */
export class CustomerData {
  /** Why the archive has been left out, if it has. */
  archiveTrouble: string | undefined;
  /** Whether the erased rows are still in SQLite's logs, because something was reading the data folder. */
  isLingering = false;
  conversationIds: string[] = [];
  /** Other people's conversations that name the customer, or show an order of theirs. */
  mentionedIn: string[] = [];
  orders: Order[] = [];
  /** Why Holdline's own primary or the backup store has been left out, if one has. */
  storeTrouble: string | undefined;
  #records: object[] = [];
  #conversationId: string | undefined;
  readonly #stores: PersonalDataStores;
  #terms = new Set<string>();
  readonly #signedNames = new Set<string>();
  #archived: Archived | undefined;

  static async find(
    subject: Subject,
    stores: PersonalDataStores,
    archive: MongoSettings | undefined,
  ): Promise<CustomerData> {
    const customerData = new CustomerData(stores);
    if (archive)
      customerData.#archived = await openArchived(archive).catch((error) => customerData.#leaveOut(error));
    await customerData.#find(subject);
    return customerData;
  }

  private constructor(stores: PersonalDataStores) {
    this.#stores = stores;
  }

  openChanges() {
    return openChanges(this.#stores).filter(({ conversationId }) =>
      this.conversationIds.includes(conversationId),
    );
  }

  /** Writes the customer's data to a folder. Returns the names of the attachments that could not be read. */
  async exportTo(folder: string): Promise<string[]> {
    const { outbox, files } = this.#stores;
    const conversations = [];
    const missing: string[] = [];

    for (const id of this.conversationIds) {
      const events = await this.#eventsOf(id);
      conversations.push({ id, events: events.map(readable) });

      for (const file of events.flatMap(attachedTo)) {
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
      primaryRecords: this.#records,
      undelivered: outbox.about(this.conversationIds, { except: ROWS }),
    };
    await writeFile(join(folder, 'customer.json'), `${JSON.stringify(data, null, 2)}\n`, { mode: 0o600 });
    return missing;
  }

  /** Erases the customer. The tombstones are written first, so the service finishes whatever fails after that. */
  async erase(): Promise<void> {
    const { tombstones } = this.#stores;
    // A conversation's own term matches nothing, but has the service drop the analyst's results.
    const alone = this.#conversationId ? [`conversation:${this.#conversationId}`] : [];
    tombstones.addPerson([...this.#terms, ...this.#referenceTerms(), ...this.#phraseTerms(), ...alone]);
    tombstones.addConversations(this.conversationIds);

    await eraseConversations(this.#stores, this.conversationIds);
    await redactOrMarkHere(this.#stores, this.mentionedIn);
    const troubles: string[] = [];
    for (const erase of [eraseCopies, eraseOriginals])
      await erase(this.#stores).catch((error) => troubles.push(causeOf(error)));
    this.storeTrouble = troubles.join('; ') || undefined;
    await this.#inArchive(async (archived) => {
      await archived.erase(this.conversationIds);
      await redactOrMarkInArchive(this.#stores, archived, this.mentionedIn);
    });
    this.isLingering = !(await this.#overwrite().catch(() => false));
  }

  /** The analyst's uploads that contain one of the customer's addresses. They are an admin's, and are not erased. */
  async namingUploads(): Promise<string[]> {
    const folder = this.#stores.folder.file(UPLOADS);
    const emails = [...this.#terms].flatMap((term) => /^email:(.+)/.exec(term)?.[1] ?? []);
    const naming = [];
    for (const name of await readdir(folder).catch(() => [])) {
      const text = (await readFile(join(folder, name)).then(decode, () => '')).toLowerCase();
      if (emails.some((email) => text.includes(email))) naming.push(name);
    }
    return naming;
  }

  close(): void {
    this.#archived?.close();
  }

  async #find({ conversationId, ...customer }: Subject): Promise<void> {
    const { journal, tombstones } = this.#stores;
    const signed = new SignedTerms();
    await readJournal(journal, (event) => signed.see(event));
    await this.#inArchive((archived) => archived.read((event) => signed.see(event), { onlySigned: true }));

    const { terms, orders, records, troubles } = await findCustomer(termsOf(customer), signed, this.#stores);
    [this.#terms, this.orders, this.#records] = [terms, orders, records];
    this.storeTrouble = [...troubles].map(([name, cause]) => `${name}: ${cause}`).join('; ') || undefined;

    const wanted = new Set([...terms, ...this.#referenceTerms()]);
    const finder = new ConversationFinder((term) => wanted.has(term));
    await readJournal(journal, (event) => finder.see(event));
    await this.#inArchive((archived) => archived.read((event) => finder.see(event)));
    if (conversationId && (await this.#mayExist(conversationId))) {
      this.#conversationId = conversationId;
      finder.conversationIds.add(conversationId);
    }

    for (const id of finder.conversationIds) {
      if (!journal.state(id) && tombstones.hasConversation(id)) continue;
      const events = await this.#eventsOf(id);
      const isTheirs = id === conversationId || ownersOf(events).some(([term]) => terms.has(term));
      if (isTheirs) for (const name of events.flatMap(phrasesOfSender)) this.#signedNames.add(name);
      (isTheirs ? this.conversationIds : this.mentionedIn).push(id);
    }
  }

  #referenceTerms(): string[] {
    return this.orders.flatMap(referencesOf).flatMap(referenceTermsOf);
  }

  /** Pairs names and streets with terms. An order number gets only its own, or tombstones would grow quadratically. */
  #phraseTerms(): string[] {
    const names = [...this.#signedNames];
    return [
      ...phraseTermsOf([...this.#terms], [...new Set([...names, ...this.orders.flatMap(phrasesOfOrder)])]),
      ...this.orders.flatMap((order) =>
        phraseTermsOf(referencesOf(order).flatMap(referenceTermsOf), [...names, ...phrasesOfOrder(order)]),
      ),
    ];
  }

  async #eventsOf(id: string): Promise<ConversationEvent[]> {
    const archived = (await this.#inArchive((archive) => archive.events(id))) ?? [];
    return inOrder([...archived, ...this.#stores.journal.all(id)]);
  }

  /** Removes erased data from the logs and unused space of the files. Returns true if none is left. */
  async #overwrite(): Promise<boolean> {
    if (!(await this.#emptyLogs())) return false;
    const isRewritten = await removeRemnants(this.#stores, new AbortController().signal);
    return !isRewritten || this.#emptyLogs();
  }

  async #emptyLogs(): Promise<boolean> {
    for (const untilMs = Date.now() + LOGS_WAIT_MS; Date.now() < untilMs; await wait(LOGS_RETRY_MS))
      if (emptyLogs(this.#stores)) return true;
    return false;
  }

  async #mayExist(conversationId: string): Promise<boolean> {
    if (this.#stores.journal.state(conversationId)) return true;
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

/** An event for the export, without the journal's bookkeeping and the token hash that opens the conversation. */
function readable({
  conversationId: _of,
  version: _version,
  node: _node,
  key: _key,
  ...event
}: ConversationEvent) {
  return { ...event, tokenHash: undefined };
}
